import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { SHORT_LIVED } from '../../../scripts/tools.mjs';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

/** Runs the built command as a process of its own, which ends with the test. */
export function runCli(env = {}, args = [], script = CLI, wrapper = []) {
  const [program, ...rest] = [...wrapper, process.execPath, ...SHORT_LIVED, script, ...args];
  const child = spawn(program, rest, {
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', RATE_LIMITS: 'off', ...env },
  });
  const run = { child, stdout: '', stderr: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  run.stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return run.exited;
  };
  onTestFinished(() => run.stop());
  return run;
}

export const environmentOf = ({ dataDir, databaseUrl = '' }) => ({
  DATA_DIR: dataDir,
  DATABASE_URL: databaseUrl,
});

/** Runs one of the command's tasks to its end. */
export async function volya(storage, ...args) {
  const run = runCli(environmentOf(storage), args);
  return { code: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

/** Resolves when the server has printed its address. */
export function serve(storage, env = {}, { args, script, wrapper } = {}) {
  const run = runCli({ ...environmentOf(storage), ...env }, args, script, wrapper);
  return new Promise((resolve, reject) => {
    run.child.stdout.on('data', () => {
      const url = /Local: +(\S+)/.exec(run.stdout)?.[1];
      if (url) resolve(Object.assign(run, { url }));
    });
    run.exited.then(() => reject(new Error(`The server did not start: ${run.stderr}`)));
  });
}
