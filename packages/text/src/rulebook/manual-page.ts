import type { Words } from '../words';
import { DOTS_RULEBOOK } from './dots';
import { PSI_RULEBOOK } from './psi';
import type { Chapter } from './rulebook';
import { TURN_ORDER } from './turn-order';

const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;

const table = ([heading = [], ...rows]: string[][]) =>
  [row(heading), row(heading.map(() => '---')), ...rows.map(row)].join('\n');

function chapterOf(words: Words, { title, rules, tables }: Chapter, depth: string): string[] {
  const heading = [
    '#',
    words.label({ en: 'Source', ru: 'Источник' }),
    words.label({ en: 'Rule', ru: 'Правило' }),
  ];
  const rows = rules.map(({ id, kind = 'text', text }) => [
    id,
    words.t(`rulebook.kinds.${kind}`),
    words.label(text),
  ]);
  return [`${depth} ${words.label(title)}`, table([heading, ...rows]), ...(tables?.(words) ?? []).map(table)];
}

/** The manual's page of rules, from the same source as the rule book in the app. */
export function rulebookAsMarkdown(words: Words): string {
  const { t } = words;
  const blocks = [
    '<!-- Made from packages/text/src/rulebook by `pnpm docs:rules`. Edit it there. -->',
    `# ${t('rulebook.title')}`,
    t('rulebook.legend'),
    `## ${t('dots.name')}`,
    ...DOTS_RULEBOOK.flatMap((chapter) => chapterOf(words, chapter, '###')),
    `## ${t('psi.name')}`,
    ...PSI_RULEBOOK.flatMap((chapter) => chapterOf(words, chapter, '###')),
    ...chapterOf(words, TURN_ORDER, '##'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
