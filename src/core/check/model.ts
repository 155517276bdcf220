// What a program is found to do: how its ticks fall, where each racer is shown, and each one's table.
import { greatestCommonDivisor, range, sum } from '../numbers';
import { dieOf } from '../race/die';
import type { Racer, Rules } from '../race/rules';
import { chancesByStep, fitSteps, type Fit, type Sample } from './fit';
import type { Prober } from './prober';
import { ticksIn, type Rhythm, type Tick } from './sightings';

export interface RacerModel extends Fit {
  readonly channel: string;
}

export interface Model {
  readonly rhythm: Rhythm;
  /** How much a channel's number changes for one step. */
  readonly scale: number;
  /** By lane. Null for a racer that is there but never moves. */
  readonly racers: readonly (RacerModel | null)[];
}

/** Kinds of channel, most trusted first. */
const VIEWS = ['turtle1', 'turtle2', 'track', 'last', 'first'];
const LEAST_SAMPLES = 40;
const MOST_SITES_TRIED = 10;
const PRECISION = 1000;

export function wantedChances(racer: Racer): Map<number, number> {
  return chancesByStep(
    dieOf(racer).groups.flatMap(({ low, high, chance }) =>
      range(low, high).map((step) => ({ step, chance: chance / (high - low + 1) })),
    ),
  );
}

/** The most complete account of the runs so far, or null if their rolls explain no racer's moves. */
export function modelOf(prober: Prober, rules: Rules): Model | null {
  const counts = new Map<number, number>();
  for (const sighting of prober.probes[0].sightings) {
    if (sighting.kind === 'roll') counts.set(sighting.site, (counts.get(sighting.site) ?? 0) + 1);
  }
  let partial: Model | null = null;
  for (const site of [...counts.keys()].slice(0, MOST_SITES_TRIED)) {
    for (const rolls of range(1, rules.racers.length)) {
      const rhythm = { site, rolls };
      const races = prober.probes.map(({ sightings }) => ticksIn(sightings, rhythm));
      for (const view of VIEWS) {
        const model = modelFrom(races, view, rhythm, rules, prober);
        if (model?.racers.every((racer) => racer?.isComplete)) return model;
        if (model?.racers.every((racer) => racer?.isComplete ?? true)) partial ??= model;
      }
    }
  }
  return partial;
}

interface Hop {
  readonly rolls: Tick['rolls'];
  readonly from: number;
  readonly to: number;
}

/** A run's last tick is left out: the finish may cut its move short, or the run may be cut in it. */
function hopsByChannel(races: readonly Tick[][], view: string): Map<string, Hop[]> {
  const hops = new Map<string, Hop[]>();
  for (const ticks of races) {
    for (let tick = 2; tick < ticks.length - 1; tick++) {
      for (const [channel, to] of ticks[tick].readings) {
        const from = ticks[tick - 1].readings.get(channel);
        if (from === undefined || !channel.startsWith(view)) continue;
        if (!hops.has(channel)) hops.set(channel, []);
        hops.get(channel)?.push({ rolls: ticks[tick].rolls, from, to });
      }
    }
  }
  return hops;
}

function modelFrom(
  races: readonly Tick[][],
  view: string,
  rhythm: Rhythm,
  rules: Rules,
  prober: Prober,
): Model | null {
  const all = [...hopsByChannel(races, view)].filter(([, hops]) => hops.length >= LEAST_SAMPLES);
  const moving = all.filter(([, hops]) => hops.some(({ from, to }) => from !== to));
  const lanes = rules.racers.length;
  if (moving.length < lanes - 1 || all.length < lanes || moving.length > 4 * lanes) return null;

  const wanted = rules.racers.map(wantedChances);
  const wantedSteps = wanted.flatMap((chances) => [...chances.keys()]);
  const unitOf = (steps: number[]): number =>
    steps.reduce(
      (unit, step) => greatestCommonDivisor(Math.abs(Math.round(step * PRECISION)), unit),
      0,
    );
  const travel = moving.flatMap(([, hops]) => hops.map(({ from, to }) => to - from));
  // Steps cut short at either end may be odd sizes, but they are few.
  const usual = [
    ...chancesByStep(
      travel.map((step) => ({
        step: Math.round(step * PRECISION) / PRECISION,
        chance: 1 / travel.length,
      })),
    ),
  ];
  const unit = unitOf(usual.filter(([, share]) => share > 0.03).map(([step]) => step));
  const scale = (Math.sign(sum(travel)) * unit) / unitOf(wantedSteps);
  if (!Number.isFinite(scale) || scale === 0) return null;

  const firstPlaces = races.flatMap((ticks) =>
    moving.flatMap(([channel]) => ticks[1]?.readings.get(channel) ?? []),
  );
  const typicalStart =
    firstPlaces.map((place) => place / scale).sort((a, b) => a - b)[firstPlaces.length >> 2] ?? 0;
  const fits = moving.flatMap(([channel, hops]): RacerModel[] => {
    const samples = freeSamples(
      hops,
      scale,
      typicalStart,
      Math.min(0, ...wantedSteps),
      Math.max(...wantedSteps),
    );
    const fit =
      samples.length >= LEAST_SAMPLES ? fitSteps(samples, (sides) => prober.facesOf(sides)) : null;
    return fit ? [{ ...fit, channel }] : [];
  });
  // With fewer fits than racers, one stands still only if nothing else moves unexplained.
  if (fits.length < lanes && (fits.length < moving.length || view === 'first' || view === 'last'))
    return null;
  const racers = view.startsWith('turtle')
    ? castTurtles(fits, wanted)
    : wanted.map((_, lane) => fits.find(({ channel }) => channel === `${view} ${lane}`) ?? null);
  return { rhythm, scale, racers };
}

/** The hops that neither end of the course can have changed, rightly or wrongly. */
function freeSamples(
  hops: readonly Hop[],
  scale: number,
  start: number,
  back: number,
  forward: number,
): Sample[] {
  const placed = hops.map(({ rolls, from, to }) => ({ rolls, from: from / scale, to: to / scale }));
  const lowest = placed.reduce((least, { to }) => Math.min(least, to), Infinity);
  const highest = placed.reduce((most, { to }) => Math.max(most, to), -Infinity);
  const unclamped = placed.filter(
    ({ from, to }) => Math.min(from, to) > lowest && Math.max(from, to) < highest,
  );
  const inTheMiddle = unclamped.filter(
    ({ from }) => from + back > start && from + forward < highest,
  );
  return inTheMiddle.map(({ rolls, from, to }) => ({
    rolls,
    step: Math.round((to - from) * PRECISION) / PRECISION + 0,
  }));
}

/** Turtles have no names, so each racer is played by the one whose moves are most like its own. */
function castTurtles(
  fits: readonly RacerModel[],
  wanted: readonly Map<number, number>[],
): (RacerModel | null)[] {
  const likeness = (fit: RacerModel, lane: number): number =>
    sum(
      [...chancesByStep(fit.outcomes)].map(([step, chance]) =>
        Math.min(chance, wanted[lane].get(step) ?? 0),
      ),
    );
  const pairs = fits.flatMap((fit) =>
    wanted.map((_, lane) => ({ fit, lane, score: likeness(fit, lane) })),
  );
  const cast: (RacerModel | null)[] = wanted.map(() => null);
  for (const { fit, lane } of pairs.sort((a, b) => b.score - a.score)) {
    if (cast[lane] === null && !cast.includes(fit)) cast[lane] = fit;
  }
  return cast;
}
