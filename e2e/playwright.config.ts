import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/browser.mjs';

export default defineConfig({
  testMatch: '*.spec.ts',
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    actionTimeout: 10_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // A name that is not localhost makes the page an insecure context, as it is on a home network.
        '--host-resolver-rules=MAP table.test 127.0.0.1',
        '--no-proxy-server',
        // A page is closed before optimising its code would pay.
        '--js-flags=--max-optimized-bytecode-size=0 --no-maglev',
      ],
    },
  },
});
