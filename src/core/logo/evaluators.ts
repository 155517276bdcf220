// Closures for the parts of an instruction that call no procedure.
import type { Evaluator } from './code';
import { blame, type Place } from './errors';
import type { Call } from './parser';
import type { Variable } from './procedure';
import type { Value } from './values';
import type { LogoWorker } from './worker';

/**
 * An input, in a form that can be read without calling a closure if it is a constant or a variable.
 * Most inputs are, and such calls are most of an interpreter's time.
 */
export interface Operand {
  readonly constant: Value | null;
  readonly variable: Variable | null;
  readonly evaluate: Evaluator;
}

const simple = new WeakMap<Evaluator, Operand>();

export function constantReader(constant: Value): Evaluator {
  const evaluate = (): Value => constant;
  simple.set(evaluate, { constant, variable: null, evaluate });
  return evaluate;
}

export function variableReader(variable: Variable, place?: Place): Evaluator {
  const evaluate = (worker: LogoWorker): Value => worker.get(variable, place);
  simple.set(evaluate, { constant: null, variable, evaluate });
  return evaluate;
}

export function slotReader(slot: number): Evaluator {
  return (worker) => worker.slots[worker.base + slot] as Value;
}

export function operandOf(evaluate: Evaluator): Operand {
  return simple.get(evaluate) ?? { constant: null, variable: null, evaluate };
}

export const read = (operand: Operand, worker: LogoWorker): Value =>
  (operand.variable === null ? operand.constant : worker.find(operand.variable)) ??
  operand.evaluate(worker);

type Body<Result> = (worker: LogoWorker, ...inputs: Value[]) => Result;

export function callOf<Result>(
  call: Call,
  run: Body<Result>,
  inputs: readonly Evaluator[],
): Evaluator<Result> {
  const [a, b, c] = inputs.map(operandOf);
  // The usual numbers of inputs get closures of their own, which build no array.
  if (inputs.length === 1) {
    return (worker) => {
      try {
        return run(worker, read(a, worker));
      } catch (error) {
        throw blame(error, call);
      }
    };
  }
  if (inputs.length === 2) {
    return (worker) => {
      try {
        return run(worker, read(a, worker), read(b, worker));
      } catch (error) {
        throw blame(error, call);
      }
    };
  }
  return (worker) => {
    try {
      if (inputs.length === 3)
        return run(worker, read(a, worker), read(b, worker), read(c, worker));
      return inputs.length === 0
        ? run(worker)
        : run(worker, ...inputs.map((input) => input(worker)));
    } catch (error) {
      throw blame(error, call);
    }
  };
}

/** The operators that have a short cut for two ordinary numbers, in the order of `onNumbers`. */
const OPERATORS = ['+', '-', '*', '/', '%', '=', '<', '>'];

const onNumbers = (operator: number, x: number, y: number): number | boolean => {
  if (operator === 0) return x + y;
  if (operator === 1) return x - y;
  if (operator === 2) return x * y;
  if (operator === 3) return x / y;
  if (operator === 4) return x % y;
  if (operator === 5) return x === y;
  return operator === 6 ? x < y : x > y;
};

/** As `callOf`. Anything unusual, such as a word or a division by 0, is left to the primitive. */
export function reporterCall(
  call: Call,
  names: readonly string[],
  run: Body<Value>,
  inputs: readonly Evaluator[],
): Evaluator {
  const operator = OPERATORS.findIndex((name) => names.includes(name));
  if (operator < 0) return callOf(call, run, inputs);
  const [a, b] = inputs.map(operandOf);
  return (worker) => {
    const x = read(a, worker);
    const y = read(b, worker);
    if (typeof x === 'number' && typeof y === 'number') {
      const result = onNumbers(operator, x, y);
      if (typeof result === 'boolean' || result - result === 0) return result;
    }
    try {
      return run(worker, x, y);
    } catch (error) {
      throw blame(error, call);
    }
  };
}
