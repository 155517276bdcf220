// Finding which rolls decide a racer's step.
import type { Choices } from './prober';
import type { Tick } from './sightings';

export interface Sample {
  readonly rolls: Tick['rolls'];
  readonly step: number;
}

/** One way that a racer's rolls can fall. */
export interface Outcome {
  readonly choices: Choices;
  readonly chance: number;
  readonly step: number;
}

export interface Fit {
  readonly outcomes: readonly Outcome[];
  /** Whether every face has been seen, often enough to trust. */
  readonly isComplete: boolean;
  /** How many sides its main die has (0 for a fraction), and how far off a chance may be measured. */
  readonly sides: number;
  readonly blur: number;
}

type FacesOf = (sides: number) => number;

const TIMES_EACH = 3;

function byFace(
  samples: readonly Sample[],
  slot: string,
  facesOf: FacesOf,
): { groups: Sample[][]; sides: number } | null {
  const sides = samples[0].rolls.get(slot)?.sides ?? 0;
  const groups = Array.from({ length: facesOf(sides) }, (): Sample[] => []);
  for (const sample of samples) {
    const roll = sample.rolls.get(slot);
    if (roll?.sides !== sides) return null;
    groups[Math.floor(roll.fraction * groups.length)].push(sample);
  }
  return { groups, sides };
}

const isSettled = (samples: readonly Sample[]): boolean =>
  samples.every(({ step }) => step === samples[0].step);

/** The step as a function of one roll or, for a range or a pair of dice, of a second after it. Null if it is neither. */
export function fitSteps(samples: readonly Sample[], facesOf: FacesOf): Fit | null {
  if (isSettled(samples))
    return {
      outcomes: [{ choices: new Map(), chance: 1, step: samples[0].step }],
      isComplete: true,
      sides: 1,
      blur: 0,
    };
  const slots = [...samples[0].rolls.keys()];
  for (const allowsSecond of [false, true]) {
    for (const slot of slots) {
      const fit = fitOn(samples, slot, facesOf, allowsSecond);
      if (fit) return fit;
    }
  }
  return null;
}

function fitOn(
  samples: readonly Sample[],
  slot: string,
  facesOf: FacesOf,
  allowsSecond: boolean,
): Fit | null {
  const first = byFace(samples, slot, facesOf);
  if (!first) return null;
  const { groups, sides } = first;
  const outcomes: Outcome[] = [];
  let isComplete = true;
  let isSliced = sides !== groups.length;
  const seconds = new Set<string>();
  const settledFaces: Sample[][] = [];
  for (const [face, group] of groups.entries()) {
    const choices = new Map([[slot, (face + 0.5) / groups.length]]);
    if (group.length === 0) isComplete = false;
    else if (isSettled(group)) {
      outcomes.push({ choices, chance: 1 / groups.length, step: group[0].step });
      settledFaces.push(group);
    } else {
      const candidates = allowsSecond
        ? [...group[0].rolls.keys()].map((other) => ({
            other,
            split: byFace(group, other, facesOf),
          }))
        : [];
      const { other, split } = candidates.find((one) => one.split?.groups.every(isSettled)) ?? {};
      if (!other || !split) return null;
      seconds.add(other);
      isSliced ||= split.sides !== split.groups.length;
      isComplete &&=
        group.length >= TIMES_EACH * split.groups.length &&
        split.groups.every((part) => part.length > 0);
      split.groups.forEach((part, secondFace) => {
        const both = new Map([...choices, [other, (secondFace + 0.5) / split.groups.length]]);
        if (part.length > 0)
          outcomes.push({
            choices: both,
            chance: 1 / groups.length / split.groups.length,
            step: part[0].step,
          });
      });
    }
  }
  // A face may look settled only because its second roll has not yet fallen every way.
  const occasional = [...new Set(samples.flatMap(({ rolls }) => [...rolls.keys()]))].filter(
    (other) => samples.some(({ rolls }) => !rolls.has(other)),
  );
  const isUntested = (group: Sample[]): boolean =>
    [...seconds, ...occasional].some(
      (other) =>
        byFace(group, other, facesOf)?.groups.some((part) => part.length === 0) &&
        group[0].rolls.has(other),
    );
  isComplete &&= samples.length >= TIMES_EACH * outcomes.length && !settledFaces.some(isUntested);
  return { outcomes, isComplete, sides, blur: isSliced ? 1 / facesOf(0) : 0 };
}

export function chancesByStep(
  outcomes: readonly Pick<Outcome, 'chance' | 'step'>[],
): Map<number, number> {
  const chances = new Map<number, number>();
  for (const { step, chance } of outcomes) chances.set(step, (chances.get(step) ?? 0) + chance);
  return chances;
}
