import type { DotsCard, DotsRoll } from './schemas/cards';

export type * from './schemas/cards';

export function redactDotsCard(card: DotsCard, isClosed: (id: string) => boolean): DotsCard {
  const redact = (roll: DotsRoll): DotsRoll => (isClosed(roll.by) ? { ...roll, sources: null } : roll);
  switch (card.type) {
    case 'check':
      return { ...card, roll: redact(card.roll) };
    case 'contest':
    case 'attack':
      return { ...card, attack: redact(card.attack), defence: redact(card.defence) };
  }
}
