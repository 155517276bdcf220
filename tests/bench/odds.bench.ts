import { chancesAlong, exactOdds } from '../../src/core/race/odds/odds';
import { positionsAt, runRace } from '../../src/core/race/race';
import { raceRules, rulesOf } from '../support/data';
import { median, repeated, round, runNumpy, time, timeCommand } from './measure';

export default function odds() {
  const rows = {};
  for (const name of ['mountain', 'squares', 'mountain-2000', 'backward-hare']) {
    const rules = raceRules(name);
    const ours = time(() => exactOdds(rules), 9);
    const numpy = median(repeated(3, () => runNumpy(rules, 1).exactMs));
    const race = runRace(rules, '1');
    rows[name] = {
      'ours, ms': round(ours),
      'NumPy, ms': numpy,
      ratio: round(numpy / ours),
      'a new tick, ms': round(time(() => chancesAlong(race, 0, race.ticks), 3) / race.ticks),
      'mid-race from nothing, ms': round(
        time(() => exactOdds(rules, positionsAt(race, race.ticks >> 1))),
      ),
    };
  }
  console.table(rows);

  const sixOf = (steps) => rulesOf(10_000, Array(6).fill(steps));
  console.table({
    'six racers, 10,000 long, average step −0.25': {
      ms: round(time(() => exactOdds(sixOf([3, -5, 1, 0])), 1)),
    },
    'six racers, 10,000 long, average step +0.5': {
      ms: round(time(() => exactOdds(sixOf([3, -2, 1, 0])), 1)),
    },
    'command: odds mountain': { ms: round(timeCommand(['odds'])) },
    'command: race mountain': { ms: round(timeCommand(['race'])) },
  });
}
