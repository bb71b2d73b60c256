import type { Adventure, AdventureThing, Locale } from '@volya/rules/core';
import { atOnce } from '@volya/sight/recent';
import { addCharacters, addReadyCharacter, fromTemplate } from '../characters/arrival';
import { startFight } from '../combat/entering';
import { settleFight } from '../combat/turns';
import type { Draft } from '../draft';
import { settleSight } from '../map/exploring';
import { stageSampleMap } from '../map/maps';
import { shownScene } from '../scenes/shown';
import { MAIN } from '../state/records';
import { required, roomRecord } from '../state/state';
import { addCoins, giveThing } from '../things/holdings';
import { settleWaits } from '../waiting/waits';

function stock(
  draft: Draft,
  holderId: string,
  { things = [], coins = 0 }: { things?: readonly AdventureThing[]; coins?: number },
): void {
  addCoins(draft, holderId, coins);
  for (const { listingId, name = '', count = 1, note = '', price } of things) {
    const gear = draft.state.game.catalogue.find(({ id }) => id === listingId);
    giveThing(draft, holderId, {
      name: gear?.name ?? name,
      count,
      note,
      ...(gear && { gear }),
      ...(price !== undefined && { price }),
    });
  }
}

function stageAdventure(draft: Draft, adventure: Adventure, lang: Locale): void {
  const { scenes, people, pages, loot, encounters, currency } = adventure;
  const { game, characters, maps } = draft.state;
  const opening = shownScene(draft.state);
  if (!opening) return;
  const { newId, now } = draft.context;
  const ids = new Map([
    ['opening', opening.id],
    ...Object.keys({ ...scenes, ...pages, ...loot, ...encounters }).map((key) => [key, newId()] as const),
  ]);
  const idOf = (key: string) => ids.get(key) ?? key;
  const textOf = (text: Record<Locale, string>) =>
    text[lang].replace(/\$(\w+)/g, (_all, key: string) => idOf(key));

  draft.put('room', MAIN, { ...roomRecord(draft.state), currency });
  for (const { id, side } of characters.values()) {
    stock(draft, id, side === 'party' ? adventure.party : adventure.enemies);
    if (side !== 'party') draft.put('whereabouts', id, { sceneIds: [opening.id] });
  }
  for (const [index, [key, { title }]] of Object.entries(scenes).entries())
    draft.put('scenes', idOf(key), {
      id: idOf(key),
      addedAt: now + 1 + index,
      title,
      text: '',
      pictureId: null,
    });
  for (const [key, { name, emblem, side, scene, description, ...holding }] of Object.entries(people)) {
    const newcomer = { name, emblem, description: description[lang], sheet: game.blankSheet() };
    const [id = ''] = addCharacters(draft, newcomer, { side, sceneId: idOf(scene), statless: true });
    ids.set(key, id);
    stock(draft, id, holding);
  }
  for (const [key, { text }] of Object.entries({ ...scenes, opening: { text: adventure.opening } }))
    draft.put('scenes', idOf(key), { ...required(draft.state.scenes, idOf(key)), text: textOf(text) });
  for (const [key, { title, text, pin }] of Object.entries(pages)) {
    draft.put('handouts', idOf(key), {
      id: idOf(key),
      addedAt: now,
      title,
      text: textOf(text),
      pictureId: null,
    });
    const cell = maps.get(opening.id)?.grid.size ?? 0;
    if (pin)
      draft.put('pins', newId(), {
        sceneId: opening.id,
        pageId: idOf(key),
        x: (pin[0] + 0.5) * cell,
        y: (pin[1] + 0.5) * cell,
        secret: true,
      });
  }
  for (const [key, { name, scene, ...holding }] of Object.entries(loot)) {
    draft.put('piles', idOf(key), { id: idOf(key), name, out: false, sceneId: idOf(scene) });
    stock(draft, idOf(key), holding);
  }
  for (const [key, { name, templateId, count }] of Object.entries(encounters)) {
    const { sheet, emblem } = fromTemplate(draft, game.enemyTemplates, templateId);
    draft.put('bestiary', idOf(key), {
      id: idOf(key),
      name,
      members: [{ character: { name, sheet, ...(emblem && { emblem }) }, count, grouped: false }],
    });
  }
}

/** The game's sample opens in the middle of its fight, with the rest of its adventure prepared. */
export function stageSample(draft: Draft, lang: Locale): void {
  const { sample, enemyTemplates, adventure } = draft.state.game;
  for (const templateId of sample.party) addReadyCharacter(draft, templateId);
  const [firstId] = draft.state.characters.keys();
  for (const templateId of new Set(sample.enemies)) {
    const count = sample.enemies.filter((id) => id === templateId).length;
    addCharacters(draft, fromTemplate(draft, enemyTemplates, templateId), {
      side: 'enemy',
      count,
      open: true,
    });
  }
  if (sample.map) stageSampleMap(draft, sample.map);
  if (adventure) stageAdventure(draft, adventure, lang);
  atOnce(settleSight(draft));
  startFight(draft, { firstId });
  settleFight(draft);
  settleWaits(draft);
}
