import { clamp } from '../../numbers';

/** A batch's seeds have nine digits for the race's number. */
export const MOST_RACES = 999_999_999;

/** Short enough for Stop and the charts to feel live, and long enough that messages cost little. */
const PART_MS = 60;
const FIRST_PART = 100;
const LARGEST_PART = 250_000;

interface Work<Part> {
  readonly firstRace: number;
  readonly count: number;
  /** One for each thread. */
  readonly threads: readonly ((firstRace: number, count: number) => Promise<Part> | Part)[];
  /** Gets the parts in race order, so no result depends on the number of threads. */
  readonly onPart: (part: Part, racesDone: number) => Promise<void> | void;
  readonly signal?: AbortSignal;
}

/** Deals a run of races out to threads. After an abort no more parts are handed over. */
export async function shareOut<Part>({
  firstRace,
  count,
  threads,
  onPart,
  signal,
}: Work<Part>): Promise<void> {
  let dealt = 0;
  let handedOver = Promise.resolve();
  const keepBusy = async (thread: Work<Part>['threads'][number]): Promise<void> => {
    let size = FIRST_PART;
    let ownLast = handedOver;
    while (dealt < count && !signal?.aborted) {
      const partSize = Math.min(size, count - dealt);
      const began = performance.now();
      const part = Promise.resolve(thread(firstRace + dealt, partSize));
      const racesDone = (dealt += partSize);
      const ownPrevious = ownLast;
      ownLast = handedOver = Promise.all([part, handedOver]).then(([result]) =>
        signal?.aborted ? undefined : onPart(result, racesDone),
      );
      // A failure is reported once, where it is awaited below.
      handedOver.catch(() => undefined);
      await part;
      const pace = PART_MS / Math.max(1, performance.now() - began);
      size = clamp(Math.round(size * Math.min(8, pace)), FIRST_PART / 10, LARGEST_PART);
      // A thread runs at most two parts ahead of the reader, which bounds memory.
      await ownPrevious;
    }
  };
  await Promise.all(threads.map(keepBusy));
  await handedOver;
}
