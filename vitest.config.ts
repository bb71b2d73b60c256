import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@/': new URL('./app/src/', import.meta.url).pathname } },
  test: {
    include: ['{app,server,packages/*}/src/**/*.test.ts'],
    globalSetup: 'server/src/testing/global-setup.ts',
    maxWorkers: 2,
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
