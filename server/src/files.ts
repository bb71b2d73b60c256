import { fileURLToPath } from 'node:url';

/** True under tsx and Vitest, and false in the bundle, where every file sits in one folder. */
export const runsFromSource = import.meta.url.endsWith('.ts');

const locate = (inSource: string, inBundle: string) =>
  fileURLToPath(new URL(runsFromSource ? inSource : inBundle, import.meta.url));

export const FILES = {
  migrations: locate('../migrations', './migrations'),
  worker: locate('./database/embedded/worker.ts', './worker.js'),
  manifest: locate('../../package.json', '../package.json'),
  web: locate('../../dist/web', './web'),
};
