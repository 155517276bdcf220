import { InputError } from '../input-error';
import { dieOf, sidesOf } from './die';
import { move } from './move';
import { Spread } from './odds/spread';
import { RollStream } from './rolls';
import { startPositions, type Rules } from './rules';
import { batchSeed } from './seed';

/** Where one racer may be after some ticks, if it keeps going until it reaches the finish itself. */
export interface Whereabouts {
  /** The position that index 0 of both lists stands for. They end at the finish. */
  readonly lowest: number;
  readonly exact: Float64Array;
  readonly simulated: Float64Array;
  readonly races: number;
}

const MOST_POSITIONS = 500_000;
const MOST_MOVES_REPLAYED = 2_000_000;
export const MOST_RACES_REPLAYED = 20_000;

/** A tally keeps no positions, so the first of the batch's `races` are run again up to `tick`. */
export function whereabouts(
  rules: Rules,
  lane: number,
  tick: number,
  seed: string,
  races: number,
): Whereabouts {
  const racer = rules.racers[lane];
  const start = startPositions(rules)[lane];
  const lowest = lowestLikely(rules, lane, tick);
  const budget = Math.ceil(MOST_MOVES_REPLAYED / (tick + 1) / rules.racers.length);
  const replayed = Math.min(races, budget, MOST_RACES_REPLAYED);
  const simulated = new Float64Array(rules.finish - lowest + 1);
  for (let race = 1; race <= replayed; race++) {
    const rolls = new RollStream(batchSeed(seed, race), lane, sidesOf(racer));
    let position = start;
    for (let left = tick; left > 0 && position < rules.finish; left--) {
      position = move(rules, racer, position, rolls.next());
    }
    simulated[Math.max(0, position - lowest)] += 1 / replayed;
  }
  return { lowest, exact: exactWhereabouts(rules, lane, tick, lowest), simulated, races: replayed };
}

/** With no floor, Hoeffding's bound puts the chance of ever being lower than this under 1e-12. */
function lowestLikely(rules: Rules, lane: number, tick: number): number {
  if (rules.floor) return rules.start;
  const { lowestStep, highestStep, averageStep } = dieOf(rules.racers[lane]);
  const dip = 4 * (highestStep - lowestStep) * Math.sqrt(tick) - Math.min(0, averageStep) * tick;
  const lowest = Math.min(rules.start, Math.floor(startPositions(rules)[lane] - dip));
  if (rules.finish - lowest > MOST_POSITIONS) {
    throw new InputError(
      `By then ${rules.racers[lane].name} may be too far behind the start to chart.`,
    );
  }
  return lowest;
}

function exactWhereabouts(rules: Rules, lane: number, ticks: number, lowest: number): Float64Array {
  const die = dieOf(rules.racers[lane]);
  const spread = new Spread(die);
  const reach = Math.max(die.highestStep, -die.lowestStep);
  const floorCell = 2 * reach;
  const finishCell = floorCell + rules.finish - lowest;
  let from = new Float64Array(finishCell + 2 * reach + 1);
  let to = new Float64Array(from.length);
  const take = (first: number, end: number): number => {
    const taken = to.subarray(first, end).reduce((total, chance) => total + chance, 0);
    to.fill(0, first, end);
    return taken;
  };
  from[floorCell + startPositions(rules)[lane] - lowest] = 1;
  let home = 0;
  for (let tick = 0; tick < ticks; tick++) {
    spread.apply(from, to, floorCell - reach, finishCell + reach);
    to[floorCell] += take(0, floorCell);
    home += take(finishCell, to.length);
    [from, to] = [to, from];
  }
  from[finishCell] = home;
  return from.slice(floorCell, finishCell + 1);
}
