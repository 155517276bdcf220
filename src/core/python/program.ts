// How the rest of the app sees a student's program: something to run under a driver.
import { hashWords, Xoshiro128 } from '../race/random';

export type ProgramEvent = readonly [kind: string, ...rest: unknown[]];

export interface Ending {
  /**
   * `cut` by the driver; `waiting` for an answer that it does not have; `stuck` for too long without
   * rolling; `flooded` with too much output; `unsupported`, needing what the browser's Python lacks.
   */
  readonly kind: 'ended' | 'crashed' | 'cut' | 'waiting' | 'stuck' | 'flooded' | 'unsupported';
  readonly message?: string;
  readonly line?: number | null;
}

export interface Run {
  readonly events: readonly ProgramEvent[];
  readonly ending: Ending;
}

export const CUT = -1;

export interface Driver {
  /** A fraction from 0 up to 1, or `CUT`. `sides` is 0 for a fraction; `site` names the calling code. */
  roll: (sides: number, site: number) => number;
  answer: (prompt: string) => string | undefined;
}

export type Program = (driver: Driver) => Run;

/** All that makes one run differ from another. After the given rolls, the seed's take over. */
export interface Script {
  readonly seed: string;
  readonly rolls: readonly number[];
  readonly answers: readonly string[];
}

export function fractionsFrom(seed: string): () => number {
  const generator = new Xoshiro128(hashWords(`python ${seed}`, 4));
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function scriptedDriver({ seed, rolls, answers }: Script): Driver {
  const fraction = fractionsFrom(seed);
  let rolled = 0;
  let answered = 0;
  return { roll: () => rolls.at(rolled++) ?? fraction(), answer: () => answers.at(answered++) };
}

/** The script that would give this run again. */
export function scriptOf({ events }: Run): Script {
  const partsOf = (kind: string, at: number): unknown[] =>
    events.filter((event) => event[0] === kind).map((event) => event[at]);
  return {
    seed: 'replay',
    rolls: partsOf('roll', 3).map(Number),
    answers: partsOf('input', 2).filter((answer) => typeof answer === 'string'),
  };
}

export function describeEnding({ kind, message, line }: Ending): string {
  const where = line ? `Line ${line}: ` : '';
  if (kind === 'stuck') return `${where}the program went round and round without ending.`;
  if (kind === 'flooded')
    return 'The program printed or drew so much that it was stopped. Does its loop ever end?';
  return where + (message ?? '');
}
