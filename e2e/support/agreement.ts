import { expect } from '@playwright/test';

// By attribute and not by role: on a phone the panels that are not on show are laid out but invisible.
const chips = (person) => person.page.locator(`ol[aria-label="${person.t('fight.order')}"] > li`);
const chipOf = (person, who) =>
  chips(person).filter({ has: person.page.getByText(person.name(who), { exact: true }) });
const cardOf = (person, who) => person.page.locator(`li[aria-label="${person.name(who)}"]`);

const gaugeLabel = (person, game, gauge, [value, max]) =>
  person.t('characters.gauge', { gauge: person.t(`${game}.gauges.${gauge}`), value, max });

async function expectSeen(person, game, { round, turn, order, dice, health = [], will = [] }, seesClosed) {
  if (round)
    await expect(person.page.locator('[data-turn-status]')).toContainText(person.t('fight.round', { round }));
  if (turn !== undefined)
    await expect(chips(person).and(person.page.locator('[aria-current]')).locator('[data-name]')).toHaveText(
      turn ? [person.name(turn)] : [],
    );
  if (order)
    await expect(chips(person).locator('[data-name]')).toHaveText(order.map((who) => person.name(who)));
  if (dice) await expect(person.lastCard.locator('svg text')).toHaveText(dice.map(String));
  for (const [who, figures, closedWord] of health) {
    const meter = chipOf(person, who).locator(
      `[aria-label="${gaugeLabel(person, game, 'health', figures)}"]`,
    );
    await expect(meter).toHaveCount(closedWord && !seesClosed ? 0 : 1);
    if (closedWord && !seesClosed)
      await expect(
        chipOf(person, who).getByText(person.t(`conditions.${closedWord}`), { exact: true }),
      ).toHaveCount(1);
  }
  for (const [who, figures] of will) {
    await expect(
      cardOf(person, who).locator(`[aria-label="${gaugeLabel(person, game, 'will', figures)}"]`),
    ).toHaveCount(1);
  }
}

/**
 * Returns a check that every browser shows the same table. Health is `[who, [value, max]]`, with a third item
 * for a closed enemy: the word that everyone but the GM must see in place of the figures.
 */
export function agreementOf(game, gm, ...others) {
  const standing = { health: new Map(), will: new Map() };
  return async ({ health = [], will = [], ...rest }) => {
    // What a step does not mention must be as it was.
    for (const row of health) standing.health.set(row[0].en, row);
    for (const row of will) standing.will.set(row[0].en, row);
    const expected = { ...rest, health: [...standing.health.values()], will: [...standing.will.values()] };
    await Promise.all([gm, ...others].map((person) => expectSeen(person, game, expected, person === gm)));
  };
}
