/** Gives these faces in order, and fails on a die too many or a face that the die lacks. */
export function scripted(...faces) {
  const left = [...faces];
  const rollDie = (sides) => {
    const face = left.shift();
    if (face === undefined) throw new Error(`An unscripted d${sides} was rolled.`);
    if (face > sides) throw new Error(`The script gave ${face} for a d${sides}.`);
    return face;
  };
  return Object.assign(rollDie, { left });
}

/** Repeatable chance (mulberry32). */
export function seeded(seed) {
  let state = seed;
  const fraction = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (min, max) => min + Math.floor(fraction() * (max - min + 1));
  return {
    int,
    rollDie: (sides) => int(1, sides),
    chance: (likelihood) => fraction() < likelihood,
    pick: (items) => items[int(0, items.length - 1)],
    some: (items) => items.filter(() => fraction() < 0.5),
  };
}
