import { asPlainText, LIMITS, type LogEntry, linkTo } from '@volya/protocol';
import { isNumbered, type Label } from '@volya/rules/core';
import { wordChapter, wordEntry } from './entry';
import type { GameWording } from './game-wording';
import type { Words } from './words';

const PARTS = ['scenes', 'people', 'pages', 'fights', 'loot', 'xp'] as const;
const MAX_LINES = 60;

/** Gathers a session's entries into a page of Markdown. */
export class Recap {
  private readonly lines = new Map(PARTS.map((part) => [part, new Map<string, string>()]));
  private fight: { id: string; title: string } | undefined;

  constructor(
    private readonly words: Words,
    private readonly game: GameWording,
  ) {}

  add(entry: LogEntry): void {
    if (entry.struck) return;
    const { words, game } = this;
    const told = () => asPlainText(wordEntry(words, game, entry).title);
    if (entry.kind === 'scene') this.note('scenes', entry.sceneId, asPlainText(words.label(entry.title)));
    if (entry.kind === 'handout')
      this.note('pages', entry.handoutId, linkTo('page', entry.handoutId, words.label(entry.title)));
    if (entry.kind === 'xp') this.note('xp', entry.id, told());
    if (
      entry.kind === 'things' &&
      ['found', 'gained', 'bought', 'split'].includes(entry.how) &&
      entry.things.length + entry.coins > 0
    )
      this.note('loot', entry.id, told());
    if (entry.kind === 'fightStarted') {
      this.fight = { id: entry.id, title: wordChapter(words, game, entry) };
      this.note('fights', entry.id, asPlainText(this.fight.title));
    }
    if (entry.kind === 'fightEnded') {
      const { title, lines } = wordEntry(words, game, entry);
      this.note(
        'fights',
        this.fight?.id ?? entry.id,
        asPlainText([this.fight?.title, title, ...lines].filter(Boolean).join('. ')),
      );
      this.fight = undefined;
    }
    // One of a numbered crowd is nobody to remember.
    const isSomeone = (name: Label) => !isNumbered(name);
    if (entry.kind === 'arrived' || entry.kind === 'revealed')
      for (const { id, name, side } of entry.cast ?? [])
        if (side !== 'party' && isSomeone(name))
          this.note('people', id, linkTo('character', id, words.label(name)));
  }

  finish(): string {
    const parts = [...this.lines].filter(([, lines]) => lines.size > 0);
    const text = parts.map(([part, lines]) =>
      [`## ${this.words.t(`recap.${part}`)}`, ...[...lines.values()].map((line) => `- ${line}`)].join('\n'),
    );
    return text.join('\n\n').slice(0, LIMITS.pageLength) || this.words.t('recap.nothing');
  }

  private note(part: (typeof PARTS)[number], key: string, line: string): void {
    const lines = this.lines.get(part);
    if (lines && (lines.has(key) || lines.size < MAX_LINES)) lines.set(key, line);
    else lines?.set('more', '…');
  }
}
