import { ensureBuilt, ensureInstalled } from './ready.mjs';

ensureInstalled();
ensureBuilt();
await import(new URL('../dist/cli.js', import.meta.url).href);
