import { InputError } from '../../input-error';
import { dieOf } from '../die';
import type { Course, Racer } from '../rules';
import { Spread } from './spread';

/** With no floor the course has no end behind; this many steps of it fit in memory. */
const FARTHEST_DISTANCE = 1_000_000;
const STEADY_TOLERANCE = 3e-14;

/**
 * For one racer and every position at once: the chance of first reaching the finish in exactly
 * `n` ticks. `advance` goes from `n` to `n + 1`, by averaging over where one roll leads.
 */
export class Arrivals {
  private readonly spread: Spread;
  private readonly lowestStep: number;
  private readonly highestStep: number;
  /** Cells run from past the finish to behind the start: this one is the finish line. */
  private readonly finishCell: number;
  private readonly floorCell: number;
  private now: Float64Array;
  private before: Float64Array;
  /** The cells of `now` that may hold more than nothing. */
  private first: number;
  private last: number;
  private staleFirst = 0;
  private staleLast = -1;

  constructor(
    private readonly course: Course,
    private readonly racer: Racer,
    private readonly negligible: number,
  ) {
    const die = dieOf(racer);
    this.spread = new Spread(die);
    this.lowestStep = die.lowestStep;
    this.highestStep = die.highestStep;
    this.finishCell = Math.max(0, die.highestStep);
    this.floorCell = course.floor ? this.cellOf(course.start) : Infinity;
    const cells = this.cellOf(course.start) + Math.max(0, -die.lowestStep) + 1;
    // In no ticks, exactly those on or past the finish have arrived.
    this.now = new Float64Array(cells).fill(1, 0, this.finishCell + 1);
    this.before = new Float64Array(cells);
    this.first = 0;
    this.last = this.finishCell;
  }

  chanceFrom(position: number): number {
    const cell = this.cellOf(position);
    return cell <= this.last ? this.now[cell] : 0;
  }

  /** No arrival is left to come, from anywhere. */
  get isSpent(): boolean {
    return this.first > this.last;
  }

  advance(): void {
    if (this.isSpent) return;
    const reachesFloor = this.last === this.floorCell;
    let first = Math.max(this.finishCell + 1, this.first + this.lowestStep);
    let last = reachesFloor ? this.last : Math.min(this.floorCell, this.last + this.highestStep);
    this.makeRoom(last - Math.min(0, this.lowestStep));
    const { now: from, before: to } = this;
    // A slip past the floor is as good as standing on it.
    if (this.course.floor) from.fill(from[this.floorCell], this.floorCell + 1);
    to.fill(0, this.staleFirst, this.staleLast + 1);
    if (first <= last) this.spread.apply(from, to, first, last);
    while (first <= last && to[first] < this.negligible) to[first++] = 0;
    while (first <= last && to[last] < this.negligible) to[last--] = 0;

    this.now = to;
    this.before = from;
    this.staleFirst = this.first;
    this.staleLast = this.last;
    this.first = first;
    this.last = last;
  }

  /**
   * Whether the last tick shrank every chance by the same factor. Each chance is an average of the
   * ones before it, so every later tick will do the same, and the rest is a geometric series.
   */
  isSteady(): boolean {
    if (this.isSpent) return true;
    const { now, before, first, last } = this;
    if (first !== this.finishCell + 1 || last !== this.floorCell || this.staleFirst !== first) {
      return false;
    }
    const factor = now[first] / before[first];
    for (let cell = first; cell <= last; cell++) {
      if (!(Math.abs(now[cell] / before[cell] - factor) < STEADY_TOLERANCE)) return false;
    }
    return true;
  }

  private cellOf(position: number): number {
    return this.finishCell + this.course.finish - position;
  }

  private makeRoom(lastCell: number): void {
    if (lastCell < this.now.length) return;
    if (lastCell > FARTHEST_DISTANCE) {
      throw new InputError(
        `${this.racer.name} can wander more than a million steps behind the start, ` +
          'which is too far for exact odds. Use smaller steps, or a floor.',
      );
    }
    const grown = (cells: Float64Array): Float64Array => {
      const larger = new Float64Array(Math.min(2 * lastCell, FARTHEST_DISTANCE) + 1);
      larger.set(cells);
      return larger;
    };
    this.now = grown(this.now);
    this.before = grown(this.before);
  }
}
