import type { Data } from '@volya/rules/core';
import type { GameFile } from '@volya/rules/homebrew/file/schema';
import { playOf, valuesOf } from '@volya/rules/homebrew/play/play';
import { type Rules, rulesOf } from '@volya/rules/homebrew/rules';
import type { Check, Homebrew } from '@volya/rules/homebrew/schemas';
import { gaugeCalled } from '@volya/rules/homebrew/sheet/gauges';
import { byId, keyOf, numericOf } from '@volya/rules/homebrew/sheet/values';
import { createElement } from 'react';
import type { GameUi } from '@/kit/game-ui';
import { later } from '@/shell/later';
import { HomebrewActions } from './actions';
import { HomebrewAnswer, HomebrewDefence } from './answers';
import { HomebrewCard } from './card';
import { HomebrewChecks } from './checks';
import type { WorkshopProps } from './editor/workshop';
import { HomebrewSheet } from './sheet';
import { HomebrewGear, HomebrewSummary } from './summary';
import { wordingOf } from './wording';

const MOST_QUICK_REQUESTS = 16;

const Builder = later(async () => (await import('./parts/builder')).HomebrewBuilder);
const Request = later(async () => (await import('./request')).HomebrewRequest);
const Editor = later(async () => (await import('./editor/in-room')).RoomEditor);

/** Where games are made, with no room. */
export const Workshop = later(async () => {
  const editor = await import('./editor/workshop');
  return (props: Omit<WorkshopProps, 'uiOf'>) =>
    createElement(editor.Workshop, { ...props, uiOf: homebrewUi });
});

/** Each field that the first roll can be made with, and then each other roll. */
function quickRequestsOf({ file, rolls }: Rules): Check[] {
  return rolls
    .filter(({ onSheet }) => onSheet)
    .flatMap(({ id, picks: [first] }, place): Check[] =>
      place === 0 && first?.kind === 'field'
        ? numericOf(byId(file.sections, first.section)?.fields ?? []).map((field) => ({
            roll: id,
            picks: { [keyOf(first.id)]: field.id },
          }))
        : [{ roll: id, picks: {} }],
    )
    .slice(0, MOST_QUICK_REQUESTS);
}

const made = new WeakMap<Data, GameUi<Homebrew>>();

/** The screens of any game that is data. The server has checked its file. */
export function homebrewUi(definition: Data): GameUi<Homebrew> {
  const known = made.get(definition);
  if (known) return known;
  const file = definition as GameFile;
  const rules = rulesOf(file);
  const game = playOf(rules);
  const ui: GameUi<Homebrew> = {
    game,
    withSchemas: async () => ({
      ...game,
      schemas: (await import('@volya/rules/homebrew/schemas')).homebrewSchemas,
    }),
    wording: wordingOf(rules),
    gaugeStyle: (id) => gaugeCalled(file, id)?.look ?? 'pips',
    rulebook: async (words) => (await import('@volya/text/homebrew/rulebook')).rulebookOf(words, file),
    values: async (figure) => valuesOf(rules, figure),
    forecaster() {
      const worker = new Worker(new URL('./forecaster.ts', import.meta.url));
      worker.postMessage(file);
      return worker;
    },
    shortcuts: ['will', 'means'],
    Summary: HomebrewSummary,
    Gear: HomebrewGear,
    Checks: HomebrewChecks,
    Sheet: HomebrewSheet,
    Actions: HomebrewActions,
    Defence: HomebrewDefence,
    Request,
    usualRequest: { picks: {} },
    quickRequests: quickRequestsOf(rules),
    Answer: HomebrewAnswer,
    Card: HomebrewCard,
    Builder,
    definedBy: homebrewUi,
    Editor,
  };
  made.set(definition, ui);
  return ui;
}
