import { createServer, type ServerOptions } from './server';
import { readSettings } from './settings';
import { StartupError } from './startup-error';

/** Serves with the environment's settings until told to stop. */
export async function run(options: ServerOptions = {}): Promise<void> {
  try {
    const settings = readSettings(process.env);
    const server = await createServer({ ...settings, ...options });
    // Not `once`: npm passes Ctrl-C on, so it can come twice, and the second must not cut the stop short.
    const told = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    void told.then(server.close).then(() => process.exit(0));
    console.log(`Volya is running.\n  Local:   ${server.url}`);
    if (server.networkUrl) console.log(`  Network: ${server.networkUrl}`);
    if (settings.publicUrl) console.log(`  Public:  ${settings.publicUrl}`);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
