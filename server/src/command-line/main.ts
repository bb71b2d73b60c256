import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Refusal } from '@volya/rules/core';
import { wordRefusal } from '@volya/text';
import { isPassing } from '../database/faults';
import { FILES } from '../files';
import { createServer, type ServerOptions } from '../server';
import { readSettings, SETTINGS, type Settings } from '../settings';
import { errorCode, StartupError } from '../startup-error';
import { WORDS } from '../words';
import { backupCommand, linkCommand, listCommand, restoreCommand } from './commands';

const flagOf = (variable: string) => variable.toLowerCase().replaceAll('_', '-');
const settings = Object.values(SETTINGS);

const HELP = `Volya, a virtual tabletop for the Dots and Psi role-playing games.

Usage:
  volya                       Serve, until Ctrl-C
  volya backup [file]         Save every room to a file. Works during play
  volya restore <file>        Fill an empty database from such a file
  volya rooms                 List the rooms
  volya rooms link <room id>  Print a new link to a room's GM seat
  volya --help, --version

Settings, as flags or as variables (--data-dir is DATA_DIR):
${settings.map(({ variable, help }) => `  --${flagOf(variable).padEnd(15)}${help}`).join('\n')}`;

async function serve(chosen: Settings, options: ServerOptions): Promise<void> {
  const server = await createServer({ ...chosen, ...options });
  // Not `once`: npm passes Ctrl-C on, so it can come twice, and the second must not cut the stop short.
  const told = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(`Volya is running.\n  Local:   ${server.url}`);
  if (server.networkUrl) console.log(`  Network: ${server.networkUrl}`);
  if (chosen.publicUrl) console.log(`  Public:  ${chosen.publicUrl}`);
  await told;
  await server.close();
  process.exit(0);
}

async function dispatch(typed: string[], options: ServerOptions): Promise<void> {
  const args = typed.filter((arg, index) => arg !== '--' || typed[index - 1] !== 'link');
  const flags = Object.fromEntries(
    settings.map(({ variable }) => [flagOf(variable), { type: 'string' } as const]),
  );
  // A room's id may begin with a dash.
  const idAt = args.findIndex((arg, index) => arg === 'link' && args[index - 1] === 'rooms') + 1;
  const roomId = idAt > 0 ? args[idAt] : undefined;
  const { values, positionals } = parseArgs({
    args: idAt > 0 ? args.toSpliced(idAt, 1) : args,
    allowPositionals: true,
    options: { ...flags, help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
  });
  const [command, operand, extra] = positionals;
  if (values.help || command === 'help') return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(FILES.manifest, 'utf8')).version);

  const given: Record<string, unknown> = values;
  const chosen = readSettings(
    Object.fromEntries(
      settings.map(({ variable }) => [
        variable,
        String(given[flagOf(variable)] ?? process.env[variable] ?? ''),
      ]),
    ),
  );
  if (command === undefined) return serve(chosen, options);
  if (extra === undefined) {
    if (command === 'backup') return backupCommand(chosen, operand);
    if (command === 'restore' && operand) return restoreCommand(chosen, operand);
    if (command === 'rooms' && !operand) return listCommand(chosen);
    if (command === 'rooms' && roomId) return linkCommand(chosen, roomId);
  }
  throw new StartupError('That is not a whole command; volya --help lists them.');
}

/** The refusals whose usual wording is for someone in a browser. */
const AT_A_TERMINAL: Partial<Record<string, string>> = {
  campaignForeign: 'That file is not a Volya backup. A campaign file is opened from the home page.',
  campaignCut: 'That backup is cut short.',
  campaignEdited: 'That backup was changed after it was made: its checksum does not match.',
  campaignDamaged: 'That backup is damaged and cannot be unpacked.',
  noSuchRoom: 'There is no such room; volya rooms lists them.',
};

/** One sentence, for all that the person at the terminal can mend. */
function explain(error: unknown): string | undefined {
  if (error instanceof StartupError) return error.message;
  if (error instanceof Refusal) return AT_A_TERMINAL[error.code] ?? wordRefusal(WORDS.en, error);
  if (isPassing(error)) return 'The database or the server went away before that was done; try again.';
  if (!(error instanceof Error)) return undefined;
  if (errorCode(error)?.startsWith('ERR_PARSE_ARGS'))
    return `${error.message.split(/\.\s/)[0]}; volya --help lists the options.`;
  return 'syscall' in error ? `Cannot use that file (${error.message}).` : undefined;
}

export async function main(args: string[], options: ServerOptions = {}): Promise<void> {
  try {
    await dispatch(args, options);
  } catch (error) {
    console.error(explain(error) ?? error);
    process.exit(1);
  }
}
