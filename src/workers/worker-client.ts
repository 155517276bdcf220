import { wrap, type Remote } from 'comlink';
import type { Progress } from './progress';

/** The reason given to a job that was stopped on purpose. */
export class Cancelled extends Error {}

/** One worker, started when first needed and replaced if it is cancelled or dies. */
export class WorkerClient<Api> {
  private running: { worker: Worker; api: Remote<Api> } | null = null;
  private onProgress?: (fraction: number) => void;
  private readonly pending = new Set<(reason: Error) => void>();

  constructor(private readonly start: () => Worker) {}

  run<Result>(
    job: (api: Remote<Api>) => Promise<Result>,
    onProgress?: (fraction: number) => void,
  ): Promise<Result> {
    this.onProgress = onProgress;
    if (!this.running) {
      const worker = this.start();
      worker.addEventListener('error', () => {
        this.end(new Error('The background work stopped unexpectedly.'));
      });
      worker.addEventListener('message', ({ data }: MessageEvent<Partial<Progress>>) => {
        if (data.progress !== undefined && this.running?.worker === worker)
          this.onProgress?.(data.progress);
      });
      this.running = { worker, api: wrap<Api>(worker) };
    }
    const { api } = this.running;
    return new Promise((resolve, reject) => {
      this.pending.add(reject);
      void job(api)
        .finally(() => this.pending.delete(reject))
        .then(resolve, reject);
    });
  }

  /** Stops any job at once. An idle worker is kept, because it is warm. */
  cancel(): void {
    if (this.pending.size > 0) this.end(new Cancelled());
  }

  private end(reason: Error): void {
    this.running?.worker.terminate();
    this.running = null;
    for (const reject of this.pending) reject(reason);
    this.pending.clear();
  }
}
