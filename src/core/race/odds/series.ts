// Once a row has been averaged for some hundreds of ticks, its whole future is smooth, and a few
// hundred terms of a Laguerre series describe it. docs/mathematics.md derives what is done here.
import { bandSolver, type RowMap } from './band';
import type { Walk } from './walk';

/** The future is faded by e to this power, so that the series need not describe what follows it. */
const FADE = 4;
/** With more terms the first weight underflows, and with more time scales of them the last drifts. */
const MOST_TERMS = 1500;
const MOST_SCALES = 12;
/** A series' numbers must fit in 64 MB. */
const MOST_NUMBERS = 8_000_000;

/** A row that one tick after another turns into the next. */
export interface Sweep {
  readonly walk: Walk;
  readonly cells: number;
  /** The cells whose future is wanted. */
  readonly watched: readonly number[];
  readonly ticks: number;
  /** A term this small ends the series. */
  readonly negligible: number;
  readonly tick: RowMap;
  readonly onProgress?: (fraction: number) => void;
}

/** A series counts time in periods of the walk, since only then is the future smooth. */
export interface Series {
  /** For each tick of a period in turn, the watched cells. */
  readonly at: (periods: number) => Float64Array;
  /** Radians a period: nothing in the series changes faster than this. */
  readonly paceAt: (periods: number) => number;
}

/** The time scale that needs the fewest terms, with estimates of those, of the numbers kept and of the work. */
export function planSeries(
  { walk, cells, watched, ticks, negligible }: Sweep,
  ticksDone: number,
): { scale: number; terms: number; readings: number; cost: number } {
  const { period, averageStep, variance } = walk;
  const digits = -Math.log(negligible * ticksDone);
  // The slowest change takes `slow / scale` terms to describe, and the quickest `quick × scale`.
  const slow = (digits * (ticks - ticksDone)) / (2 * FADE);
  const quick = digits ** 2 / (8 * ticksDone) + (digits * averageStep ** 2) / variance;
  const terms = Math.sqrt(slow * quick);
  const width = period * (Math.max(0, walk.highestStep) - Math.min(0, walk.lowestStep)) + 1;
  const readings = terms * period * watched.length;
  const fits =
    terms < MOST_TERMS &&
    quick * period < MOST_SCALES / 2 &&
    cells * width + readings < MOST_NUMBERS;
  return {
    scale: terms / quick / period,
    terms,
    readings,
    cost: fits ? cells * (width ** 2 / 4 + terms * (width + 8 * period)) : Infinity,
  };
}

/** The future of `row`, which is the sweep's after `ticksDone`. Null if it is not yet smooth. */
export function expandSeries(sweep: Sweep, ticksDone: number, row: Float64Array): Series | null {
  const { walk, cells, watched, tick, negligible } = sweep;
  const { period } = walk;
  const { scale, terms: expectedTerms } = planSeries(sweep, ticksDone);
  const pole = Math.exp(-1 / scale);
  const fade = (FADE * period) / (sweep.ticks - ticksDone);
  const ticksFrom = (first: Float64Array, count: number): Float64Array[] => {
    const rows = [first];
    while (rows.length <= count) rows.push(tick(rows[rows.length - 1]));
    return rows;
  };
  const solve = bandSolver((from) => ticksFrom(from, period)[period], pole * Math.exp(-fade), {
    cells,
    below: period * Math.max(0, walk.highestStep),
    above: period * Math.max(0, -walk.lowestStep),
  });

  const terms: Float64Array[] = [];
  for (let term = row, size = 1; size > negligible;) {
    if (terms.length > 2 * expectedTerms) return null;
    sweep.onProgress?.(Math.min(1, terms.length / expectedTerms));
    const readings = ticksFrom(term, period - 1).flatMap((one) => watched.map((cell) => one[cell]));
    terms.push(new Float64Array(readings));
    const next = solve(term);
    size = finishTerm(next, term, pole);
    term = next;
  }

  return {
    paceAt: (periods) => Math.sqrt(terms.length / (scale * (periods + 1))) + 1 / scale,
    at(periods) {
      const total = new Float64Array(period * watched.length);
      let weight = pole ** periods * Math.exp(fade * periods);
      let before = 0;
      terms.forEach((term, k) => {
        addShare(total, term, weight);
        const gain = (periods * (1 - pole) * (1 + pole) - k * (1 + pole * pole)) / pole;
        [before, weight] = [weight, (gain * weight - (k - 1) * before) / (k + 1)];
      });
      return total;
    },
  };
}

/** Turns what the solver made of `term` into the term after it, and gives that one's size. */
function finishTerm(next: Float64Array, term: Float64Array, pole: number): number {
  let size = 0;
  for (let cell = 0; cell < next.length; cell++) {
    next[cell] = ((1 - pole) * (1 + pole) * next[cell] - term[cell]) / pole;
    size = Math.max(size, Math.abs(next[cell]));
  }
  return size;
}

export function addShare(total: Float64Array, row: Float64Array, share: number): void {
  for (let cell = 0; cell < total.length; cell++) total[cell] += share * row[cell];
}
