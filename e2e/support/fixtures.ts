import { test as base, expect } from '@playwright/test';
import { Person } from './person';
import { TestServer } from './server';

export { expect };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new TestServer();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],

  /** Starts servers with settings, or a clock, of their own. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async ownServer({}, use) {
    const servers = [];
    await use(async (settings) => {
      servers.push(new TestServer(settings));
      await servers.at(-1).start();
      return servers.at(-1);
    });
    for (const server of servers) await server.dispose();
  },

  /** Opens browsers, and fails the test if any page threw or logged an error. */
  async person({ browser }, use, testInfo) {
    const people = [];
    await use(async (options) => {
      const person = await Person.open(browser, options);
      people.push(person);
      return person;
    });
    for (const [index, { page }] of people.entries()) {
      if (testInfo.status !== 'passed' && !page.isClosed())
        await page.screenshot({ path: testInfo.outputPath(`${index}.png`) });
      // A request that a test's handler is still passing on would fail with its context, and with it the next test.
      if (!page.isClosed()) await page.unrouteAll({ behavior: 'ignoreErrors' });
      await page.context().close();
    }
    expect(people.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
