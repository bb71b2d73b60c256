import { dequal } from 'dequal/lite';
import { patchSheet, patchVitals } from '../core/arena';
import { refuse } from '../core/refusal';
import { restacked } from '../core/stacks';
import { isInFight } from '../turn-order/fight';
import { weaponsOf } from './derived';
import type { Gear, PsiListing } from './gear';
import type { InventoryChange } from './moves';
import { MAX_COUNT, MAX_STACKS, type PsiSheet } from './sheet';
import { FIST } from './starter-gear';
import type { PsiArena } from './types';

export const canBeCarried = (listing: PsiListing): listing is Gear =>
  listing.kind !== 'power' && listing.id !== FIST.id;

export const stackOf = ({ inventory }: PsiSheet, gearId: string) =>
  inventory.find(({ gear }) => gear.id === gearId);

/** The sheet with more or fewer of a thing. Weight never stops anyone from picking it up (P5). */
export function withGear(sheet: PsiSheet, gear: Gear, more: number): PsiSheet {
  const held = stackOf(sheet, gear.id);
  const count = (held?.count ?? 0) + more;
  if (count < 0) refuse('psi.noSuchGear');
  return {
    ...sheet,
    inventory: restacked(sheet.inventory, held, { gear, count }, { count: MAX_COUNT, stacks: MAX_STACKS }),
    worn: count === 0 && sheet.worn === gear.id ? null : sheet.worn,
  };
}

export function changeInventory(arena: PsiArena, id: string, change: InventoryChange): void {
  const { sheet, vitals } = arena.figure(id);
  const carried = (gearId: string) => stackOf(sheet, gearId)?.gear ?? refuse('psi.noSuchGear');
  const tellsStatistics = { statistics: true };
  switch (change.type) {
    case 'take': {
      if (!arena.byGm && arena.house.gear === 'fromGm') refuse('psi.gearFromGm');
      const gear =
        arena
          .catalogue()
          .find((listing): listing is Gear => canBeCarried(listing) && listing.id === change.gearId) ??
        refuse('noSuchEntryInCatalogue');
      arena.update(id, { sheet: withGear(sheet, gear, change.count) });
      arena.note({ type: 'took', name: gear.name, count: change.count }, [id], tellsStatistics);
      break;
    }
    case 'drop': {
      const gear = carried(change.gearId);
      arena.update(id, { sheet: withGear(sheet, gear, -change.count) });
      arena.note({ type: 'dropped', name: gear.name, count: change.count }, [id], tellsStatistics);
      break;
    }
    case 'give': {
      const gear = carried(change.gearId);
      const receiver = arena.named(change.toId);
      if (receiver.id === id) refuse('targetSelf');
      arena.update(id, { sheet: withGear(sheet, gear, -change.count) });
      arena.update(receiver.id, { sheet: withGear(receiver.sheet, gear, change.count) });
      arena.note({ type: 'gave', name: gear.name, count: change.count }, [id, receiver.id]);
      break;
    }
    case 'wear': {
      if (change.gearId === sheet.worn) refuse('noChange');
      if (!arena.byGm && isInFight(arena.fight, id) && arena.fight?.current !== id) refuse('psi.onYourTurn');
      const gear = carried(change.gearId ?? sheet.worn ?? '');
      if (gear.kind !== 'armour') refuse('psi.notArmour');
      patchSheet(arena, id, { worn: change.gearId });
      arena.note(
        { type: change.gearId ? 'wore' : 'tookOff', name: gear.name, count: 1 },
        [id],
        tellsStatistics,
      );
      break;
    }
    case 'wield': {
      const weapon = weaponsOf(sheet).find((each) => each.id === change.gearId) ?? refuse('psi.noSuchGear');
      if (weapon.id === vitals.wielded) refuse('noChange');
      patchVitals(arena, id, { wielded: weapon.id });
      arena.note({ type: 'wielded', name: weapon.name, count: 1 }, [id], tellsStatistics);
      break;
    }
  }
}

/** P28: the GM's edit reaches every copy that is already held. */
export function refresh(sheet: PsiSheet, listing: PsiListing): PsiSheet {
  if (listing.kind === 'weapon' && listing.id === FIST.id) {
    const { fist: _edited, ...bare } = sheet;
    return dequal(listing, FIST) ? bare : { ...bare, fist: listing };
  }
  if (listing.kind === 'power')
    return { ...sheet, powers: sheet.powers.map((power) => (power.id === listing.id ? listing : power)) };
  const inventory = sheet.inventory.map((stack) =>
    stack.gear.id === listing.id ? { ...stack, gear: listing } : stack,
  );
  return { ...sheet, inventory };
}

/** A sheet keeps the gear that it was shown with. A fist that it does not list is this room's. */
export function arrived(sheet: PsiSheet, catalogue: readonly PsiListing[]): PsiSheet {
  const fist = catalogue.find(({ id }) => id === FIST.id);
  return fist && !sheet.fist ? refresh(sheet, fist) : sheet;
}
