import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Refusal } from '@volya/rules/core';
import { wordRefusal } from '@volya/text';
import { isPassing } from '../database/faults';
import { errorCode } from '../error-code';
import { FILES } from '../files';
import { createServer, type ServerOptions } from '../server';
import { readSettings, SETTINGS, type Settings } from '../settings';
import { TerminalError } from '../terminal-error';
import { WORDS } from '../words';
import { backupCommand, linkCommand, listCommand, restoreCommand } from './commands';
import { checkCommand } from './game';
import { oddsCommand } from './odds';

const FLAGS = Object.values(SETTINGS).map(({ variable, help }) => ({
  flag: variable.toLowerCase().replaceAll('_', '-'),
  variable,
  help,
}));

const HELP = `Volya, a virtual tabletop for the Dots and Psi role-playing games.

Usage:
  volya                       Serve, until Ctrl-C
  volya --share [ssh host]    Serve, with an HTTPS address for friends elsewhere
  volya backup [file]         Save every room to a file. Works during play
  volya restore <file>        Fill an empty database from such a file
  volya rooms                 List the rooms
  volya rooms link <room id>  Print a new link to a room's GM seat
  volya odds "4d6kh3"         Print a formula's exact odds. Takes --json, --estimate and --value=name=3
  volya game check <file>     List the mistakes in a game's file
  volya --help, --version

Settings, as flags or as variables (--data-dir is DATA_DIR):
${FLAGS.map(({ flag, help }) => `  --${flag.padEnd(16)}${help}`).join('\n')}`;

async function serve(settings: Settings, options: ServerOptions): Promise<void> {
  let hasAddress = false;
  function onShared(address: string): void {
    if (hasAddress)
      console.log('The address has changed. Your room offers to hand everyone their seat again.');
    console.log(`  Public:  ${address}`);
    hasAddress = true;
  }
  const server = await createServer({ ...settings, onShared, ...options });
  // Not `once`: npm passes Ctrl-C on, so it can come twice, and the second must not cut the stop short.
  const toldToStop = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(`Volya is running.\n  Local:   ${server.url}`);
  if (server.networkUrl) console.log(`  Network: ${server.networkUrl}`);
  if (settings.publicUrl) console.log(`  Public:  ${settings.publicUrl}`);
  if (settings.share)
    console.log('Open your room at the Local address. Its invite links will use the Public one.');
  await toldToStop;
  await server.close();
  process.exit(0);
}

/** A room's id may begin with a dash, so it is taken out before the flags are parsed. */
function splitRoomId(typed: string[]): { args: string[]; roomId?: string | undefined } {
  const args = typed.filter((arg, index) => arg !== '--' || typed[index - 1] !== 'link');
  const linkAt = args.findIndex((arg, index) => arg === 'link' && args[index - 1] === 'rooms');
  return linkAt === -1 ? { args } : { args: args.toSpliced(linkAt + 1, 1), roomId: args[linkAt + 1] };
}

/** The one flag that may stand with no value. */
const withTunnelNamed = (arg: string, index: number, args: string[]) =>
  arg === '--share' && (args[index + 1] ?? '-').startsWith('-') ? '--share=cloudflared' : arg;

/** A flag wins over its variable. */
const settingsFrom = (given: Record<string, unknown>): Settings =>
  readSettings(
    Object.fromEntries(
      FLAGS.map(({ flag, variable }) => [variable, String(given[flag] ?? process.env[variable] ?? '')]),
    ),
  );

async function dispatch(typed: string[], options: ServerOptions): Promise<void> {
  if (typed[0] === 'odds' && !typed.includes('--help')) return oddsCommand(typed.slice(1));
  const { args, roomId } = splitRoomId(typed.map(withTunnelNamed));
  const flags = Object.fromEntries(FLAGS.map(({ flag }) => [flag, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...flags, help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
  });
  const [command, operand, extra] = positionals;
  if (values.help || command === 'help') return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(FILES.manifest, 'utf8')).version);

  if (command === 'game' && operand === 'check' && extra && positionals.length === 3)
    return checkCommand(extra);
  const settings = settingsFrom(values);
  if (command === undefined) return serve(settings, options);
  if (extra === undefined) {
    if (command === 'backup') return backupCommand(settings, operand);
    if (command === 'restore' && operand) return restoreCommand(settings, operand);
    if (command === 'rooms' && !operand) return listCommand(settings);
    if (command === 'rooms' && roomId) return linkCommand(settings, roomId);
  }
  throw new TerminalError('That is not a whole command; volya --help lists them.');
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
  if (error instanceof TerminalError) return error.message;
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
