/** Seeded numbers from `low` up to `high`, by a linear congruential generator. */
export function randomNumbers(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (high - low) * ((state ^ (state >>> 15)) >>> 0) * 2 ** -32;
  };
  next.pick = (items) => items[Math.floor(next(0, items.length))];
  next.shuffled = (items) =>
    items
      .map((item) => [next(), item])
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  return next;
}
