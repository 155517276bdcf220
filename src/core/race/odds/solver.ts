import { sum } from '../../numbers';
import { dieOf, type Die } from '../die';
import { tieLane, type Rules } from '../rules';
import { Arrivals } from './arrivals';
import { possibilities } from './possible';

export interface Chances {
  /** By lane, with the tie rule applied. */
  readonly wins: readonly number[];
  /** A dead heat that the tie rule gives to nobody. */
  readonly draw: number;
  /** Any shared arrival, whoever it goes to. */
  readonly deadHeat: number;
  readonly unfinished: number;
}

/** A moment of a race that has not ended. */
export interface Moment {
  readonly positions: readonly number[];
  readonly ticksLeft: number;
}

export interface SolverOptions {
  /** Stop once the chance that the race is still running is below this. */
  tolerance?: number;
  /** Hears, now and then, a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Hears the first moment's chance of ending on each tick in turn. */
  onEnding?: (chance: number) => void;
}

/** What is left of a race once its chance of still running is below this is rounding error. */
const OVER = 1e-17;
/** Arrival chances this far below the tolerance are dropped. Even 100,000 ticks of them barely add up. */
const NEGLIGIBLE = 1e-4;
const ROUNDING_DRIFT = 1e-11;
const TICKS_BETWEEN_CHECKS = 16;
/** Stands for a chance that is real but too small to compute. */
const TINY = 1e-300;

/** The exact chances from many moments, in one sweep over the ticks to come. */
export function solve(
  rules: Rules,
  moments: readonly Moment[],
  { tolerance = OVER, onProgress, onEnding }: SolverOptions = {},
): Chances[] {
  const arrivals = rules.racers.map((racer) => new Arrivals(rules, racer, tolerance * NEGLIGIBLE));
  const forecasts = moments.map((moment) => new Forecast(moment, tieLane(rules), tolerance));
  const [watched] = forecasts;
  const estimate = progressEstimate(rules, moments);
  let open = forecasts;
  for (let tick = 1; open.length > 0; tick++) {
    for (const racer of arrivals) racer.advance();
    for (const forecast of open) forecast.addTick(arrivals, tick);
    if (tick === watched.ticksAdded) onEnding?.(watched.lastEnding);
    if (tick % TICKS_BETWEEN_CHECKS > 0) continue;
    open = open.filter((forecast) => forecast.isOpen);
    onProgress?.(estimate(tick));
    if (arrivals.every((racer) => racer.isSteady())) {
      for (const forecast of open) {
        forecast.addSteadyTail(forecast === watched ? onEnding : undefined);
      }
      break;
    }
  }
  const dice = rules.racers.map(dieOf);
  return forecasts.map((forecast) => forecast.chances(rules, dice));
}

/** The sweep's length is not known ahead, so progress is measured against a generous guess. */
function progressEstimate(rules: Rules, moments: readonly Moment[]): (tick: number) => number {
  const [{ ticksLeft, positions }] = moments;
  const ticksByLane = rules.racers.map(
    (racer, lane) => (rules.finish - positions[lane]) / Math.max(0, dieOf(racer).averageStep),
  );
  const guess = Math.min(ticksLeft, 1.5 * Math.min(...ticksByLane));
  return (tick) => Math.max(tick / ticksLeft, tick / (tick + guess / 2));
}

/** Adds up one moment's chances. Racers are independent, so each tick's endings are products. */
class Forecast {
  isOpen = true;
  ticksAdded = 0;
  lastEnding = 0;
  private running = 1;
  private readonly stillOut: Float64Array;
  private readonly arriving: Float64Array;
  /** By lane, the chance of arriving alone; then the favoured racer's dead heats; then the rest. */
  private readonly totals: Float64Array;
  private readonly lastTick: Float64Array;

  constructor(
    private readonly moment: Moment,
    private readonly favoured: number,
    private readonly tolerance: number,
  ) {
    const lanes = moment.positions.length;
    this.stillOut = new Float64Array(lanes).fill(1);
    this.arriving = new Float64Array(lanes);
    this.totals = new Float64Array(lanes + 2);
    this.lastTick = new Float64Array(lanes + 2);
  }

  addTick(arrivals: readonly Arrivals[], tick: number): void {
    if (!this.isOpen) return;
    const { stillOut, arriving, totals, lastTick, favoured } = this;
    const { positions, ticksLeft } = this.moment;
    const lanes = positions.length;
    this.ticksAdded = tick;
    this.isOpen = tick < ticksLeft;

    let anyArriving = 0;
    for (let lane = 0; lane < lanes; lane++) {
      arriving[lane] = Math.min(stillOut[lane], arrivals[lane].chanceFrom(positions[lane]));
      anyArriving += arriving[lane];
      if (arriving[lane] === 0 && stillOut[lane] < ROUNDING_DRIFT) this.running = 0;
    }
    this.lastEnding = 0;
    if (this.running < this.tolerance) this.isOpen = false;
    if (anyArriving === 0 || this.running < this.tolerance) return;

    // The chances that none, one, or several of the racers without the tie rule's favour arrive.
    let none = 1;
    let one = 0;
    let several = 0;
    for (let lane = 0; lane < lanes; lane++) {
      const before = stillOut[lane];
      stillOut[lane] -= arriving[lane];
      if (lane === favoured) continue;
      several = several * before + one * arriving[lane];
      one = one * stillOut[lane] + none * arriving[lane];
      none *= stillOut[lane];
    }
    for (let lane = 0; lane < lanes; lane++) {
      let alone = arriving[lane];
      for (let other = 0; other < lanes; other++) if (other !== lane) alone *= stillOut[other];
      lastTick[lane] = alone;
    }
    const favouredOut = favoured < 0 ? 1 : stillOut[favoured];
    lastTick[lanes] = favoured < 0 ? 0 : arriving[favoured] * (one + several);
    lastTick[lanes + 1] = favouredOut * several;
    for (let kind = 0; kind < lanes + 2; kind++) {
      totals[kind] += lastTick[kind];
      this.lastEnding += lastTick[kind];
    }
    this.running = favouredOut * none;
  }

  /** From here on, every tick ends the same share of the races that are still running. */
  addSteadyTail(onEnding?: (chance: number) => void): void {
    if (this.lastEnding === 0) return;
    const ticks = this.moment.ticksLeft - this.ticksAdded;
    const logSurvival = -Math.log1p(this.lastEnding / this.running);
    const ending = -this.running * Math.expm1(ticks * logSurvival);
    this.lastTick.forEach((chance, kind) => {
      this.totals[kind] += (ending * chance) / this.lastEnding;
    });
    this.running *= Math.exp(ticks * logSurvival);
    if (!onEnding) return;
    for (let tick = 1; tick <= ticks; tick++) {
      const chance = this.lastEnding * Math.exp(tick * logSurvival);
      if (chance < OVER * OVER) break;
      onEnding(chance);
    }
  }

  chances(rules: Rules, dice: readonly Die[]): Chances {
    const { positions, ticksLeft } = this.moment;
    const distances = positions.map((position) => rules.finish - position);
    const can = possibilities(dice, distances, this.favoured, ticksLeft);
    const [favouredTies, draw] = this.totals.slice(-2);
    const unfinished = this.running < this.tolerance ? 0 : this.running;
    const onlyOneEnding = sum([...can.wins, can.draw, can.unfinished].map(Number)) === 1;
    const settle = (chance: number, possible: boolean): number => {
      if (!possible) return 0;
      return onlyOneEnding ? 1 : Math.min(1 - Number.EPSILON, Math.max(TINY, chance));
    };
    const deadHeat = draw + favouredTies;
    return {
      wins: can.wins.map((possible, lane) =>
        settle(this.totals[lane] + (lane === this.favoured ? favouredTies : 0), possible),
      ),
      draw: settle(draw, can.draw),
      deadHeat: can.deadHeat ? Math.min(1, Math.max(TINY, deadHeat)) : 0,
      unfinished: settle(unfinished, can.unfinished),
    };
  }
}

/** A chance as files and other programs should see it: one too small to compute is 0. */
export function plainChance(chance: number): number {
  return chance <= TINY ? 0 : chance;
}
