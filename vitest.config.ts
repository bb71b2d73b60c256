import { defineConfig } from 'vitest/config';
import { QUICK_WASM } from './scripts/tools.mjs';

export default defineConfig({
  resolve: { alias: { '@/': new URL('./app/src/', import.meta.url).pathname } },
  test: {
    include: ['{app,server,packages/*}/src/**/*.test.ts'],
    globalSetup: 'server/src/testing/global-setup.ts',
    // One more than the cores of a small machine, since many tests wait on other processes.
    maxWorkers: 3,
    execArgv: QUICK_WASM,
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
