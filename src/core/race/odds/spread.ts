import type { Walk } from './walk';

/** A range wider than this is summed from running totals rather than step by step. */
const WIDEST_LISTED_RANGE = 8;
const TERMS_IN_PASS = 3;

interface Term {
  readonly step: number;
  readonly chance: number;
}

/** One tick of a die, applied to a whole row of numbers: `to[i] = Σ chance × from[i − step]`. */
export class Spread {
  private readonly terms: Term[];
  private readonly wideRanges: { low: number; high: number; chanceEach: number }[] = [];
  private totals = new Float64Array(0);

  constructor(private readonly walk: Walk) {
    const chanceByStep = new Map<number, number>();
    for (const { low, high, chance } of walk.groups) {
      const chanceEach = chance / (high - low + 1);
      if (high - low >= WIDEST_LISTED_RANGE) {
        this.wideRanges.push({ low, high, chanceEach });
        continue;
      }
      for (let step = low; step <= high; step++) {
        chanceByStep.set(step, (chanceByStep.get(step) ?? 0) + chanceEach);
      }
    }
    this.terms = [...chanceByStep].map(([step, chance]) => ({ step, chance }));
    while (this.terms.length === 0 || this.terms.length % TERMS_IN_PASS > 0) {
      this.terms.push({ step: walk.lowestStep, chance: 0 });
    }
  }

  /** The terms that one cell takes. */
  get cost(): number {
    return this.terms.length + 3 * this.wideRanges.length;
  }

  /** Fills `to[first..last]`. `from` must have room for the die's steps on both sides of that. */
  apply(from: Float64Array, to: Float64Array, first: number, last: number): void {
    const { terms } = this;
    to.fill(0, first, last + 1);
    for (let at = 0; at < terms.length; at += TERMS_IN_PASS) {
      addTerms(from, to, first, last, terms[at], terms[at + 1], terms[at + 2]);
    }
    if (this.wideRanges.length > 0) this.addWideRanges(from, to, first, last);
  }

  private addWideRanges(from: Float64Array, to: Float64Array, first: number, last: number): void {
    if (this.totals.length <= from.length) this.totals = new Float64Array(from.length + 1);
    const { totals, walk } = this;
    totals[first - walk.highestStep] = 0;
    for (let i = first - walk.highestStep; i <= last - walk.lowestStep; i++) {
      totals[i + 1] = totals[i] + from[i];
    }
    for (const { low, high, chanceEach } of this.wideRanges) {
      for (let i = first; i <= last; i++)
        to[i] += chanceEach * (totals[i - low + 1] - totals[i - high]);
    }
  }
}

// Three terms in a pass is twice as fast as one: the loop's own work is shared.
function addTerms(
  from: Float64Array,
  to: Float64Array,
  first: number,
  last: number,
  a: Term,
  b: Term,
  c: Term,
): void {
  const { step: stepA, chance: chanceA } = a;
  const { step: stepB, chance: chanceB } = b;
  const { step: stepC, chance: chanceC } = c;
  for (let i = first; i <= last; i++) {
    to[i] +=
      chanceA * from[(i - stepA) | 0] +
      chanceB * from[(i - stepB) | 0] +
      chanceC * from[(i - stepC) | 0];
  }
}
