import { join } from 'node:path';
import { readJson, root, run, sourceFiles, unlessFresh } from './tools.mjs';

/** @param {string[]} paths */
const inRoot = (paths) => paths.map((path) => join(root, path));

export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Volya needs Node 20.19 or newer, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  unlessFresh('node_modules/.volya-installed', inRoot(['pnpm-lock.yaml', 'pnpm-workspace.yaml']), () => {
    console.log('Installing dependencies…');
    const { packageManager } = readJson(join(root, 'package.json'));
    run('npx', ['--yes', packageManager, 'install', '--frozen-lockfile'], {
      // Windows can start npx, a .cmd file, only through its shell.
      shell: process.platform === 'win32',
      // An install from git passes its own flags down to here, and these two break npx's cache.
      env: { npm_config_global: 'false', npm_config_save: 'true' },
    });
  });
}

export function ensureBuilt() {
  const sources = inRoot(['app', 'packages', 'server', 'scripts', 'package.json', 'pnpm-lock.yaml'])
    .flatMap(sourceFiles)
    .filter((file) => !/\.test\.tsx?$/.test(file));
  unlessFresh('dist/.volya-built', sources, () => {
    console.log('Building…');
    run(process.execPath, ['scripts/build.mjs']);
  });
}
