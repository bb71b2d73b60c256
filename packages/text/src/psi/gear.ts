import type { Gear } from '@volya/rules/psi/gear';
import type { Range } from '@volya/rules/psi/range';
import { signed, type Words } from '../words';

export const wordRange = ({ min, max }: Range): string => (min === max ? String(min) : `${min}–${max}`);

/** What a piece of gear does: "14–21 · melee · −1 to hit". */
export function wordGear({ t }: Words, gear: Gear): string {
  const parts =
    gear.kind === 'weapon'
      ? [
          wordRange(gear.damage),
          gear.melee && t('psi.gear.melee'),
          gear.toHit !== 0 && t('psi.gear.toHit', { bonus: signed(gear.toHit) }),
          gear.piercing > 0 && t('psi.gear.piercing', { value: gear.piercing }),
          gear.recharge > 0 && t('psi.gear.recharge', { turns: gear.recharge }),
        ]
      : [
          t('psi.gear.armour', { value: gear.armour }),
          gear.toDodge !== 0 && t('psi.gear.toDodge', { bonus: signed(gear.toDodge) }),
        ];
  return parts.filter(Boolean).join(' · ');
}
