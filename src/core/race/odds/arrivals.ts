import { samplesOf } from './samples';
import { expandSeries, planSeries, type Sweep } from './series';
import { Spread } from './spread';
import type { Walk } from './walk';

const STEADY_TOLERANCE = 3e-14;
/** Chances this far below a series' last term are dropped. A larger cut would keep it from converging. */
const NEGLIGIBLE = 1e-4;
const FIRST_SERIES_TICK = 256;
/** In terms of a `Spread`: what any series costs, and what reading one cell from it does. */
const SET_UP_COST = 10_000_000;
const READING_COST = 12;
/** Every racer keeps its series to the end of the sweep, so each gets only 8 MB. */
const MOST_READINGS = 1_000_000;

/** The part of the course that matters to a racer, as distances from the finish in its own unit. */
export interface Stretch {
  readonly watched: readonly number[];
  readonly farthest: number;
  /** Whether `farthest` is the floor. If not, a racer that slips past it never arrives. */
  readonly floor: boolean;
  readonly ticks: number;
}

/**
 * For one racer and every distance at once: the chance of first reaching the finish in exactly
 * `n` ticks. `advance` goes from `n` to `n + 1`, by averaging over where one roll leads.
 */
export class Arrivals {
  /** How much of this racer's series has been worked out, from 0 to 1. */
  expanded = 0;
  private readonly spread: Spread;
  private readonly sweep: Sweep;
  /** Cells run from past the finish to behind the start: this one is the finish line. */
  private readonly finishCell: number;
  private readonly farthestCell: number;
  private now: Float64Array;
  private before: Float64Array;
  /** The cells of `now` that may hold more than nothing. */
  private first = 0;
  private last: number;
  private staleFirst = 0;
  private staleLast = -1;
  private tick = 0;
  private workDone = 0;
  private nextSeriesTick = FIRST_SERIES_TICK;
  private future?: Generator<void>;

  constructor(
    private readonly walk: Walk,
    private readonly stretch: Stretch,
    tolerance: number,
    onProgress: () => void,
  ) {
    this.spread = new Spread(walk);
    this.finishCell = this.last = Math.max(0, walk.highestStep);
    this.farthestCell = (this.finishCell + stretch.farthest) | 0;
    const cells = this.farthestCell + Math.max(0, -walk.lowestStep) + 1;
    // In no ticks, exactly those on or past the finish have arrived.
    this.now = new Float64Array(cells).fill(1, 0, this.finishCell + 1);
    this.before = new Float64Array(cells);
    this.sweep = {
      walk,
      cells: stretch.farthest,
      watched: stretch.watched.map((distance) => distance - 1),
      ticks: stretch.ticks,
      negligible: Math.max(1e-17, tolerance * 1e-6),
      tick: (row) => {
        const [from, to] = [new Float64Array(cells), new Float64Array(cells)];
        from.set(row, this.finishCell + 1);
        this.average(from, to, this.finishCell + 1, this.farthestCell);
        return this.onCourse(to);
      },
      onProgress: (fraction) => {
        this.expanded = Math.max(this.expanded, fraction);
        onProgress();
      },
    };
  }

  /** `distance` must be a watched one. */
  chanceFrom(distance: number): number {
    const cell = this.finishCell + distance;
    return cell > this.farthestCell ? 0 : this.now[cell];
  }

  /** No arrival is left to come, from anywhere. */
  private get isSpent(): boolean {
    return this.first > this.last;
  }

  advance(): void {
    if (this.isSpent) return;
    if (this.tick === this.nextSeriesTick) this.trySeries();
    this.tick++;
    if (this.future) this.future.next();
    else this.roll();
  }

  /**
   * Whether the last tick shrank every chance by the same factor. Each chance is an average of the
   * ones before it, so every later tick will do the same, and the rest is a geometric series.
   */
  isSteady(): boolean {
    if (this.isSpent) return true;
    const { now, before, first, last } = this;
    if (this.future || last - first + 1 < this.stretch.farthest || this.staleFirst !== first) {
      return false;
    }
    const factor = now[first] / before[first];
    for (let cell = first; cell <= last; cell++) {
      if (!(Math.abs(now[cell] / before[cell] - factor) < STEADY_TOLERANCE)) return false;
    }
    return true;
  }

  private roll(): void {
    const { now: from, before: to, walk, farthestCell } = this;
    const negligible = this.sweep.negligible * NEGLIGIBLE;
    let first = Math.max(this.finishCell + 1, this.first + walk.lowestStep);
    let last = Math.min(farthestCell, this.last + Math.max(0, walk.highestStep));
    if (this.staleFirst < first || this.staleLast > last)
      to.fill(0, this.staleFirst, this.staleLast + 1);
    if (first <= last) this.average(from, to, first, last);
    this.workDone += (last - first) * this.spread.cost;
    while (first <= last && to[first] < negligible) to[first++] = 0;
    while (first <= last && to[last] < negligible) to[last--] = 0;

    this.now = to;
    this.before = from;
    this.staleFirst = this.first;
    this.staleLast = this.last;
    this.first = first;
    this.last = last;
  }

  private average(from: Float64Array, to: Float64Array, first: number, last: number): void {
    // A slip past the floor is as good as standing on it.
    if (this.stretch.floor) from.fill(from[this.farthestCell], this.farthestCell + 1);
    this.spread.apply(from, to, first, last);
  }

  private onCourse(cells: Float64Array): Float64Array {
    return cells.subarray(this.finishCell + 1, this.farthestCell + 1);
  }

  /** A series is tried once rolling has cost half as much, so a race that ends soon loses little. */
  private trySeries(): void {
    const { sweep, tick } = this;
    const reading = READING_COST * (sweep.watched.length + READING_COST) * (sweep.ticks - tick);
    const plan = planSeries(sweep, tick);
    const cost = SET_UP_COST + plan.cost + reading;
    const isWorthIt =
      plan.readings < MOST_READINGS && cost < this.workDone * Math.min(2, sweep.ticks / tick - 1);
    const series = isWorthIt && expandSeries(sweep, tick, this.onCourse(this.now));
    this.nextSeriesTick = Math.ceil(tick * (isWorthIt ? 3 : 1.2));
    if (!series) return;
    this.nextSeriesTick = Infinity;
    this.future = this.follow(samplesOf(series));
    this.future.next();
  }

  /** Writes the watched cells of one tick after another, beginning with the present one. */
  private *follow(samples: Iterable<Float64Array>): Generator<void> {
    const { watched } = this.sweep;
    const row = this.onCourse(this.now);
    for (const sample of samples) {
      for (let at = 0; at < sample.length;) {
        for (const cell of watched) row[cell] = Math.max(0, sample[at++]);
        yield;
      }
    }
  }
}
