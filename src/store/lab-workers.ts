import { proxy, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { messageOf } from '../core/input-error';
import type { BatchPlan } from '../core/race/simulate/batch';
import { shareOut } from '../core/race/simulate/share-out';
import { emptyTally, joinTallies, type Tally } from '../core/race/simulate/tally';
import type { LabApi } from '../workers/lab.worker';
import { WorkerClient } from '../workers/worker-client';

function newLabWorker(): WorkerClient<LabApi> {
  return new WorkerClient(
    () => new Worker(new URL('../workers/lab.worker.ts', import.meta.url), { type: 'module' }),
  );
}

const MOST_THREADS = 16;
const pool = Array.from(
  { length: Math.min(MOST_THREADS, navigator.hardwareConcurrency) },
  newLabWorker,
);

/** Adds `count` more races to a tally, on every core, reporting as it goes. */
export async function runBatch(
  plan: BatchPlan,
  count: number,
  {
    from = emptyTally(plan.rules),
    onTally,
    signal,
  }: { from?: Tally; onTally?: (tally: Tally) => void; signal?: AbortSignal } = {},
): Promise<Tally> {
  let tally = from;
  await shareOut({
    firstRace: from.races + 1,
    count,
    threads: pool.map(
      (worker) => (first: number, races: number) =>
        worker.run((api) => api.tally(plan, first, races)),
    ),
    onPart: (part) => {
      tally = joinTallies(tally, part);
      onTally?.(tally);
    },
    signal,
  });
  return tally;
}

/** The first `count` races of a batch as pieces of one CSV file. */
export async function batchCsv(
  plan: BatchPlan,
  count: number,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<string[]> {
  const parts: string[] = [];
  await shareOut({
    firstRace: 1,
    count,
    threads: pool.map(
      (worker) => (first: number, races: number) =>
        worker.run((api) => api.csv(plan, first, races)),
    ),
    onPart: (part, racesDone) => {
      parts.push(part);
      onProgress(racesDone / count);
    },
    signal,
  });
  return parts;
}

export type LabJob<Result> = (
  api: Remote<LabApi>,
  onProgress: (fraction: number) => void,
) => Promise<Result>;

export interface JobState<Result> {
  readonly result?: Result;
  readonly error?: string;
  readonly progress: number;
}

const idle: WorkerClient<LabApi>[] = [];

/**
 * Runs a job in a worker, and again whenever `job` changes, so memoise it. An answer to an
 * earlier job is never returned, and a job that is no longer wanted is stopped.
 */
export function useLabJob<Result>(job: LabJob<Result> | null): JobState<Result> {
  const [state, setState] = useState<JobState<Result> & { job?: LabJob<Result> }>({ progress: 0 });
  useEffect(() => {
    if (!job) return undefined;
    const worker = idle.pop() ?? newLabWorker();
    let isRunning = true;
    const end = (last?: Partial<JobState<Result>>): void => {
      if (!isRunning) return;
      isRunning = false;
      worker.cancel();
      idle.push(worker);
      if (last) setState({ job, progress: 1, ...last });
    };
    const onProgress = proxy((progress: number) => isRunning && setState({ job, progress }));
    worker
      .run((api) => job(api, onProgress))
      .then(
        (result) => end({ result }),
        (error: unknown) => end({ error: messageOf(error) }),
      );
    return () => end();
  }, [job]);
  return state.job === job ? state : { progress: 0 };
}
