/** By count, the chance of that many successes in `trials` independent tries. */
export function binomialChances(trials: number, chance: number, upTo = trials): number[] {
  if (chance <= 0 || chance >= 1) {
    return Array.from({ length: upTo + 1 }, (_, count) => Number(count === chance * trials));
  }
  // In logarithms, because the first term alone can be too small for a number.
  let log = trials * Math.log1p(-chance);
  return Array.from({ length: upTo + 1 }, (_, count) => {
    if (count > 0) log += Math.log(((trials - count + 1) * chance) / (count * (1 - chance)));
    return Math.exp(log);
  });
}

/** Above this variance the normal curve is a close fit. */
const NORMAL_ENOUGH = 50;
const TAIL = 0.025;

/** The shares of successes that at least 95% of runs of `trials` tries fall between. */
export function likelyShares(trials: number, chance: number): [low: number, high: number] {
  const variance = trials * chance * (1 - chance);
  if (variance > NORMAL_ENOUGH) {
    const margin = (1.96 * Math.sqrt(variance)) / trials;
    return [chance - margin, chance + margin];
  }
  if (chance > 0.5) {
    const [low, high] = likelyShares(trials, 1 - chance);
    return [1 - high, 1 - low];
  }
  let total = 0;
  const atMost = binomialChances(trials, chance, Math.min(trials, 4 * NORMAL_ENOUGH)).map(
    (one) => (total += one),
  );
  return [
    atMost.findIndex((one) => one > TAIL) / trials,
    atMost.findIndex((one) => one >= 1 - TAIL) / trials,
  ];
}
