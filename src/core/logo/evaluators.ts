// Closures for the parts of an instruction that call no procedure.
import type { Evaluator } from './code';
import { blame } from './errors';
import type { Call } from './parser';
import type { Value } from './values';
import type { LogoWorker } from './worker';

export function callOf<Result>(
  call: Call,
  run: (worker: LogoWorker, ...inputs: Value[]) => Result,
  inputs: readonly Evaluator[],
): Evaluator<Result> {
  const [a, b, c] = inputs;
  // The usual numbers of inputs get closures of their own, which build no array.
  if (inputs.length === 1) {
    return (worker) => {
      try {
        return run(worker, a(worker));
      } catch (error) {
        throw blame(error, call);
      }
    };
  }
  if (inputs.length === 2) {
    return (worker) => {
      try {
        return run(worker, a(worker), b(worker));
      } catch (error) {
        throw blame(error, call);
      }
    };
  }
  return (worker) => {
    try {
      if (inputs.length === 3) return run(worker, a(worker), b(worker), c(worker));
 return inputs.length === 0 ? run(worker) : run(worker, ...inputs.map((input) => input(worker)));
    } catch (error) {
      throw blame(error, call);
    }
  };
}

export function slotReader(slot: number): Evaluator {
  return (worker) => worker.slots[worker.base + slot] as Value;
}
