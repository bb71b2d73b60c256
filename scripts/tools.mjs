// These scripts run before anything is installed, on any system, so they use Node alone and no POSIX shell.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Flags for Node: a test's server is gone before optimising PGlite's machine code would pay, or checking all of it. */
export const QUICK_WASM = ['--liftoff-only', '--wasm-lazy-validation'];
/** In a process that serves one test, the same holds for JavaScript. */
export const SHORT_LIVED = [...QUICK_WASM, '--no-opt'];

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Runs a program to its end, and ends this one too if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...options.env };
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options, env });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the command of a package that is installed for a folder of the workspace.
 * @param {string} folder
 * @param {string} name
 * @param {string} command
 * @param {string[]} args
 */
export function runPackage(folder, name, command, args) {
  const home = join(root, folder, 'node_modules', name);
  const { bin } = readJson(join(home, 'package.json'));
  run(process.execPath, [join(home, typeof bin === 'string' ? bin : bin[command]), ...args], {
    cwd: join(root, folder),
  });
}

/** @param {string} program */
export const findOnPath = (program) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

const GENERATED = new Set(['node_modules', '.next', 'out', 'next-env.d.ts', 'tsconfig.tsbuildinfo']);

/**
 * Every file under a path that is not a build's or an install's.
 * @param {string} path
 * @returns {string[]}
 */
export function sourceFiles(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !GENERATED.has(name));
  return names.sort().flatMap((name) => sourceFiles(join(path, name)));
}

/**
 * Does the work unless it was last done with files of the same content.
 * @param {string} stamp Where that is remembered: a file inside what the work makes.
 * @param {string[]} files
 * @param {() => void} work
 */
export function unlessFresh(stamp, files, work) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(relative(root, file)).update(readFileSync(file));
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}
