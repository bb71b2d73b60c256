import { findPostgres, startPostgres } from '../server/src/testing/postgres';
import { expect, test } from './support/fixtures';
import { TestServer } from './support/server';

test('a public host asks for its password, and when Postgres goes away the page says so and then plays on', async ({
  person,
}) => {
  test.skip(!findPostgres(), 'Postgres is not installed');
  const postgres = await startPostgres();
  const server = new TestServer({
    databaseUrl: `${postgres.url}/postgres`,
    roomPassword: 'сезам',
    logLevel: 'error',
  });
  try {
    await server.start();
    const gm = await person({ device: 'phone', locale: 'ru' });
    const { t, page } = gm;
    await page.goto(server.url());
    await gm.tap(t('landing.create'));
    await expect(page.getByRole('main').getByRole('alert')).toHaveText(t('refusals.passwordNeeded'));
    await gm.field(t('landing.password')).fill('сезам');
    await gm.tap(t('landing.create'));
    await gm.say('До');
    await expect(gm.log).toContainText('До');

    postgres.stop();
    await gm.say('/r 2d6 в темноте');
    await expect(page.getByText(t('connection.stalled'))).toBeVisible();
    postgres.start();
    await expect(gm.log.locator('[data-kind=dice]')).toHaveCount(1);
    await expect(page.getByText(t('connection.stalled'))).toHaveCount(0);
  } finally {
    await server.dispose();
    postgres.dispose();
  }
});
