import type { Lasting, PsiEntry, Result, Use } from '@volya/rules/psi/gear';
import type { Range } from '@volya/rules/psi/range';
import { signed, type Words } from '../words';

export const wordRange = ({ min, max }: Range): string => (min === max ? String(min) : `${min}–${max}`);

const joined = (parts: (string | false | undefined)[], separator = ' · ') =>
  parts.filter(Boolean).join(separator);

/** "−3 to hit for 3 turns". */
export function wordLasting(
  { t }: Words,
  { toHit, toDodge, soak, armour, losesTurns, turns }: Lasting,
): string {
  const effects = [
    toHit !== 0 && t('psi.gear.toHit', { bonus: signed(toHit) }),
    toDodge !== 0 && t('psi.gear.toDodge', { bonus: signed(toDodge) }),
    soak !== 0 && t('psi.gear.soak', { bonus: signed(soak) }),
    armour !== 0 && t('psi.gear.armourBy', { bonus: signed(armour) }),
    losesTurns && t('psi.gear.losesTurns'),
  ];
  return joined([joined(effects, ', '), t('psi.gear.turns', { turns })], ' ');
}

function wordResult(words: Words, result: Result): string {
  const { t } = words;
  switch (result.type) {
    case 'damage':
    case 'heal':
      return t(`psi.gear.${result.type}`, { range: wordRange(result.range) });
    case 'energy':
      return t('psi.gear.returns', { range: wordRange(result.range) });
    case 'timed':
      return joined([wordLasting(words, result), result.oncePerFight && t('psi.gear.oncePerFight')]);
    case 'cleanse':
      return t('psi.gear.cleanse');
    case 'narrated':
      return '';
  }
}

const wordUse = (words: Words, { result, targets }: Use) =>
  joined([wordResult(words, result), targets > 1 && words.t('psi.gear.targets', { count: targets })]);

function partsOf(words: Words, entry: PsiEntry): (string | false)[] {
  const { t } = words;
  switch (entry.kind) {
    case 'weapon':
      return [
        wordRange(entry.damage),
        entry.melee && t('psi.gear.melee'),
        entry.toHit !== 0 && t('psi.gear.toHit', { bonus: signed(entry.toHit) }),
        entry.piercing > 0 && t('psi.gear.piercing', { value: entry.piercing }),
        entry.recharge > 0 && t('psi.gear.recharge', { turns: entry.recharge }),
      ];
    case 'armour':
      return [
        t('psi.gear.armour', { value: entry.armour }),
        entry.toDodge !== 0 && t('psi.gear.toDodge', { bonus: signed(entry.toDodge) }),
      ];
    case 'item':
      return entry.use
        ? [
            wordUse(words, entry.use),
            entry.skill !== null && `+ ${words.label(entry.skill.name)}`,
            entry.usedUp && t('psi.gear.usedUp'),
          ]
        : [];
    case 'power':
      return [t('psi.gear.energy', { energy: entry.energy }), wordUse(words, entry.use)];
  }
}

/** What a piece of gear or a psi effect does: "14–21 · melee · −1 to hit". */
export const wordGear = (words: Words, entry: PsiEntry): string =>
  joined([...partsOf(words, entry), entry.note && words.label(entry.note)]);
