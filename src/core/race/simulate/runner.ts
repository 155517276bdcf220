import { dieOf } from '../die';
import { rotate, wordAt, Xoshiro128 } from '../random';
import { Cup, firstFace, HANDFULS, restOf, spinAt } from '../rolls';
import type { Course, Racer } from '../rules';

/** The arrival tick of a racer that does not get home in time. */
const NEVER = 0x3fffffff;

/** The farthest that one table entry can carry a racer, either way. */
const REACH = 511;
/** With no floor, heights count from so far below the start that no table entry reaches 0. */
const BOTTOMLESS = 1 << 28;

/**
 * Runs one racer alone through many races, on the very rolls that `RollStream` gives, and notes
 * when it arrives. A racer never affects another, so these times decide the races.
 * Positions here are heights above the floor.
 */
export class Runner {
  readonly sides: number;
  private readonly cup: Cup;
  private readonly generator = new Xoshiro128();
  private readonly lowStepByFace: Int32Array;
  private readonly stepCountByFace: Int32Array;
  private readonly highestStep: number;
  private readonly startHeight: number;
  private readonly finishHeight: number;
  private readonly lowestHeight: number;
  private readonly table: Int32Array | null;

  constructor(course: Course, racer: Racer, start: number) {
    const die = dieOf(racer);
    this.sides = die.sides;
    this.cup = new Cup(die.sides);
    this.lowStepByFace = new Int32Array(die.sides);
    this.stepCountByFace = new Int32Array(die.sides);
    for (const { firstFace: face, lastFace, low, high } of die.groups) {
      this.lowStepByFace.fill(low, face - 1, lastFace);
      this.stepCountByFace.fill(high - low + 1, face - 1, lastFace);
    }
    const floor = course.floor ? course.start : course.start - BOTTOMLESS;
    this.highestStep = Math.max(0, die.highestStep);
    this.startHeight = start - floor;
    this.finishHeight = course.finish - floor;
    this.lowestHeight = course.floor ? 0 : -Infinity;
    const reach = this.cup.rollsInHandful * Math.max(die.highestStep, -die.lowestStep);
    const fitsTable = reach <= REACH && die.groups.every(({ low, high }) => low === high);
    this.table = fitsTable ? this.buildTable() : null;
  }

  /** `arrivals[i]` becomes race `firstRace + i`'s arrival tick, or `NEVER` if after `deadlines[i]`. */
  run(key: Int32Array, firstRace: number, deadlines: Int32Array, arrivals: Int32Array): void {
    for (let index = 0; index < deadlines.length; index++) {
      const deadline = deadlines[index];
      const tick = this.table
        ? this.arriveByHandfuls(this.table, key, firstRace + index, deadline)
        : this.arriveByTicks(key, firstRace + index, deadline);
      arrivals[index] = tick <= deadline ? tick : NEVER;
    }
  }

  private arriveByHandfuls(
    table: Int32Array,
    key: Int32Array,
    race: number,
    deadline: number,
  ): number {
    const finish = this.finishHeight | 0;
    const highestStep = this.highestStep | 0;
    let height = this.startHeight | 0;
    let ticksLeft = deadline | 0;
    let handful = 0;
    // `Xoshiro128`, spelt out so that its state stays in registers: that doubles the speed.
    let a = wordAt(key[0], race);
    let b = wordAt(key[1], race);
    let c = wordAt(key[2], race);
    let d = wordAt(key[3], race);
    for (;;) {
      if (((height + Math.imul(ticksLeft, highestStep)) | 0) < finish) return NEVER;
      const draw = (rotate((a + d) | 0, 7) + a) | 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotate(d, 11);

      handful = draw >>> 16;
      let entry = table[handful];
      if (peakOf(entry, height) >= finish) break;
      height = heightAfter(entry, height);
      ticksLeft = (ticksLeft - rollsIn(entry)) | 0;

      handful = draw & 0xffff;
      entry = table[handful];
      if (peakOf(entry, height) >= finish) break;
      height = heightAfter(entry, height);
      ticksLeft = (ticksLeft - rollsIn(entry)) | 0;
    }
    return deadline - ticksLeft + this.rollsToFinish(handful, height);
  }

  /** Which roll of a finishing handful arrives. It has no branches: they would all be guesses. */
  private rollsToFinish(handful: number, from: number): number {
    const { sides, lowStepByFace, finishHeight } = this;
    let rest = handful;
    let height = from;
    let rolls = 0;
    let stillShort = -1;
    for (let left = this.cup.rollsInHandful; left > 0; left--) {
      height = atLeastZero((height + lowStepByFace[firstFace(rest, sides)]) | 0);
      rest = restOf(rest, sides);
      rolls = (rolls - stillShort) | 0;
      stillShort &= (height - finishHeight) >> 31;
    }
    return rolls;
  }

  /** For step ranges, whose spins no table can hold, and for giant steps. */
  private arriveByTicks(key: Int32Array, race: number, deadline: number): number {
    this.generator.seed(key, race);
    const spinKeyA = wordAt(key[4], race);
    const spinKeyB = wordAt(key[5], race);
    const { cup, sides, lowStepByFace, stepCountByFace, finishHeight, lowestHeight } = this;
    let height = this.startHeight;
    let tick = 0;
    while (height + (deadline - tick) * this.highestStep >= finishHeight) {
      const draw = this.generator.next();
      for (let shift = 16; shift >= 0; shift -= 16) {
        let rest = (draw >>> shift) & 0xffff;
        for (let left = cup.isFair(rest) ? cup.rollsInHandful : 0; left > 0; left--) {
          const face = firstFace(rest, sides);
          rest = restOf(rest, sides);
          tick++;
          height +=
            lowStepByFace[face] + ((spinAt(spinKeyA, spinKeyB, tick) * stepCountByFace[face]) | 0);
          if (height < lowestHeight) height = lowestHeight;
          if (height >= finishHeight) return tick;
        }
      }
    }
    return NEVER;
  }

  /** An unfair handful's entry stays 0: no rolls, and no change. */
  private buildTable(): Int32Array {
    const { cup, sides, lowStepByFace } = this;
    const table = new Int32Array(HANDFULS);
    for (let handful = 0; handful < HANDFULS; handful++) {
      if (!cup.isFair(handful)) continue;
      let net = 0;
      let peak = 0;
      let dip = 0;
      for (let rest = handful, left = cup.rollsInHandful; left > 0; left--) {
        net += lowStepByFace[firstFace(rest, sides)];
        rest = restOf(rest, sides);
        dip = Math.max(dip, -net);
        // On a very short course a handful can climb from floor to finish: it arrives from anywhere.
        peak = net + dip >= this.finishHeight ? REACH : Math.max(peak, net);
      }
      table[handful] = entryOf(net, peak, dip, cup.rollsInHandful);
    }
    return table;
  }
}

// A handful's whole effect packs into 32 bits. The shifts are literals because V8 reloads a
// module's constants inside a hot loop.
const entryOf = (net: number, peak: number, dip: number, rolls: number): number =>
  (net << 22) | (peak << 13) | (dip << 4) | rolls;

const rollsIn = (entry: number): number => entry & 15;

const peakOf = (entry: number, height: number): number => (height + ((entry >> 13) & 511)) | 0;

/** Being stopped by the floor ends the same as setting out just high enough to touch it. */
const heightAfter = (entry: number, height: number): number => {
  const shortfall = (height - ((entry >> 4) & 511)) | 0;
  return (height - (shortfall & (shortfall >> 31)) + (entry >> 22)) | 0;
};

const atLeastZero = (value: number): number => value & ~(value >> 31);
