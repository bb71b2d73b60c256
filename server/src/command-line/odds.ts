import { problemOf } from '@volya/rules/notation/refusals';
import { estimateOdds, notationOdds, type Odds } from '@volya/rules/odds/odds';
import { atLeast, meanOf } from '@volya/rules/odds/statistics';
import { wordRefusal } from '@volya/text';
import { wordTotal } from '@volya/text/dice/wording';
import { fairDie } from '../random';
import { TerminalError } from '../terminal-error';
import { WORDS } from '../words';

const BAR = 30;
const FLAG = /^--(json|estimate)$/;
const VALUE = /^--value=(.+)=(-?\d+)$/;

function tableOf({ chances, read, isTest, explodes, samples }: Odds): string {
  const isNamed = isTest || chances[0]?.outcome !== undefined;
  const [above, top] = [atLeast(chances), chances.reduce((most, { chance }) => Math.max(most, chance), 0)];
  const percent = (chance = 0) => `${(100 * chance).toFixed(4)}%`.padStart(11);
  const rows = chances
    .map((each, index) => ({
      ...each,
      name: isNamed ? wordTotal(WORDS.en, { ...each, ...(isTest && { isTest }) }) : `${each.total}`,
      above: above[index] ?? 0,
    }))
    .filter((row) => !explodes || isNamed || row.above >= 5e-7);
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), 7);
  return [
    isNamed ? read : `${read}: mean ${Number(meanOf(chances).toFixed(4))}`,
    ...(samples ? [WORDS.en.t('odds.estimated', { count: samples })] : []),
    isNamed ? `${'Outcome'.padStart(width)}     Chance` : `${'Total'.padStart(width)}    Exactly   At least`,
    ...rows.map((row) =>
      `${row.name.padStart(width)}${percent(row.chance)}${isNamed ? '' : percent(row.above)}  ${'#'.repeat(Math.round((BAR * row.chance) / top))}`.trimEnd(),
    ),
  ].join('\n');
}

/** A formula may begin with a dash, so its few flags are picked out by name. */
export function oddsCommand(typed: readonly string[]): void {
  const args = typed.flatMap((arg, place) =>
    arg === '--value' ? [] : typed[place - 1] === '--value' ? `--value=${arg}` : arg,
  );
  const flags = args.filter((arg) => arg.startsWith('--') && arg !== '--');
  const unknown = flags.find((flag) => !FLAG.test(flag) && !VALUE.test(flag));
  if (unknown) throw new TerminalError(`Unknown option ${unknown}; volya --help lists the options.`);
  const text = args.filter((arg) => !arg.startsWith('--')).join(' ');
  const values = Object.fromEntries(
    flags
      .map((flag) => VALUE.exec(flag))
      .flatMap((found) => (found ? [[found[1] ?? '', Number(found[2])] as const] : [])),
  );
  let odds = notationOdds(text, { values });
  if (!odds.ok && odds.code === 'tooHard' && flags.includes('--estimate'))
    odds = estimateOdds(text, fairDie, { values });
  if (flags.includes('--json')) {
    console.log(JSON.stringify(odds));
    process.exitCode = Number(!odds.ok);
  } else if (odds.ok) console.log(tableOf(odds));
  else {
    const { code, details } = problemOf(odds, text, 0, values);
    const own: Partial<Record<string, string>> = {
      'dice.empty': 'Give a formula, as in volya odds "4d6kh3".',
      'dice.noSpeaker': `Give this name a value, as in --value=reason=3: ${details.place}`,
      'dice.tooHard': `${wordRefusal(WORDS.en, { code, details })} --estimate rolls it many times.`,
    };
    throw new TerminalError(own[code] ?? wordRefusal(WORDS.en, { code, details }));
  }
}
