import { STASH } from '@volya/protocol';
import { expect, test } from 'vitest';
import { dotsRoom, psiRoom } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

const CAST = { Greta: { player: 'anna' }, Jan: { player: 'boris' }, Guard: {} };

function withChest(room = dotsRoom(CAST)) {
  const [pileId] = room.gm({ type: 'loot.save', name: 'Chest' }).state.piles.keys();
  room
    .gm({ type: 'thing.save', holderId: pileId, name: 'Ruby' })
    .gm({ type: 'coins.adjust', holderId: pileId, by: 7 });
  const held = (id) => room.state.holdings.get(id) ?? { things: [], coins: 0 };
  return {
    room,
    pileId,
    held,
    thingId: held(pileId).things[0].id,
    greta: room.id('Greta'),
    jan: room.id('Jan'),
    guard: room.id('Guard'),
  };
}

test('loot is secret until it is put out, and again if that is undone', () => {
  const { room, pileId, greta } = withChest();
  const known = () => /Chest|Ruby/.test(JSON.stringify([room.view(SPECTATOR), room.log(SPECTATOR)]));
  expect([known(), room.refusal('anna', { type: 'loot.takeAll', fromId: pileId, toId: greta })]).toEqual([
    false,
    'thingGone',
  ]);
  expect([room.gm({ type: 'loot.show', pileId, out: true }) && known(), room.undo() && known()]).toEqual([
    true,
    false,
  ]);
});

test('of two who grab one thing, one gets it, and what is left of a split goes to the stash', () => {
  const { room, pileId, thingId, held, greta, jan } = withChest();
  room.gm({ type: 'loot.show', pileId, out: true });
  const grab = (member, toId) =>
    room.attempt(member, { type: 'thing.move', fromId: pileId, toId, thingId, count: 1 });
  expect([grab('anna', greta).ok, grab('boris', jan).code]).toEqual([true, 'thingGone']);
  room.send('boris', { type: 'coins.split', fromId: pileId, characterIds: [greta, jan] });
  expect([[greta, jan, STASH].map((id) => held(id).coins), room.state.piles.size]).toEqual([[3, 3, 1], 0]);
});

test('a seller shows only wares, and sells at the price that the buyer saw and can pay', () => {
  const { room, held, greta, guard } = withChest();
  room
    .gm({ type: 'thing.save', holderId: guard, name: 'Rope', count: 3, price: 2 })
    .gm({ type: 'thing.save', holderId: guard, name: 'Poison' });
  room.gm({ type: 'coins.adjust', holderId: greta, by: 5 });
  const { things } = room.view('anna').holdings[guard];
  const buy = (count, price) =>
    room.refusal('anna', {
      type: 'thing.buy',
      fromId: guard,
      toId: greta,
      thingId: things[0].id,
      count,
      price,
    });
  expect([things.length, buy(1, 1), buy(3, 2), buy(2, 2)]).toEqual([
    1,
    'priceChanged',
    'notEnoughCoins',
    undefined,
  ]);
  expect([held(greta), held(guard).coins]).toEqual([
    { coins: 1, things: [{ id: expect.any(String), name: 'Rope', count: 2, note: '' }] },
    4,
  ]);
  expect(room.refusal('anna', { type: 'coins.adjust', holderId: greta, by: 1 })).toBe('gmOnly');
});

test('a fallen enemy’s gear goes onto the looter’s sheet, and from there to the stash', () => {
  const { room, held, greta, guard } = withChest(psiRoom({ ...CAST, Guard: { gear: ['pistol'] } }));
  const search = { type: 'loot.search', characterIds: [guard], toId: greta };
  const gear = (name) => room.sheet(name).inventory.map(({ gear: { id } }) => id);
  expect(room.refusal('anna', search)).toBe('stillStanding');
  room.adjust('Guard', -99).send('anna', search);
  expect([gear('Greta'), gear('Guard'), room.refusal('anna', search)]).toEqual([['pistol'], [], 'noChange']);
  room.send('anna', { type: 'thing.move', fromId: greta, toId: STASH, thingId: 'pistol', count: 1 });
  expect([gear('Greta'), held(STASH).things]).toMatchObject([[], [{ gear: { id: 'pistol' }, count: 1 }]]);
});

test('money that comes from somewhere secret does not name it', () => {
  const { room, pileId, greta, jan } = withChest();
  room.gm({ type: 'coins.split', fromId: pileId, characterIds: [greta, jan] });
  expect(room.log(SPECTATOR).slice(-2)).toMatchObject([
    { to: 'Greta', coins: 3 },
    { to: 'Jan', coins: 3 },
  ]);
  expect(JSON.stringify(room.log(SPECTATOR))).not.toContain('Chest');
});

test('an edited thing keeps its place in the list', () => {
  const { room, pileId, held, thingId } = withChest();
  room.gm({ type: 'thing.save', holderId: pileId, name: 'Rope' });
  room.gm({ type: 'thing.save', holderId: pileId, thingId, name: 'Ruby', note: 'Glass' });
  expect(held(pileId).things.map(({ name, note }) => [name, note])).toEqual([
    ['Ruby', 'Glass'],
    ['Rope', ''],
  ]);
});
