// Closures for the parts of an instruction that call no procedure.
import type { Evaluator } from './code';
import { blame, type Place } from './errors';
import type { Call } from './parser';
import type { Variable } from './procedure';
import type { Value } from './values';
import type { LogoWorker } from './worker';

const enum Kind {
  Constant,
  Slot,
  Other,
}

/**
 * An input, in a form that can be read without calling a closure if it is a constant or a variable.
 * Most inputs are, and such calls are most of an interpreter's time.
 */
export interface Operand {
  readonly kind: Kind;
  readonly constant: Value;
  readonly slot: number;
  readonly variable: Variable | null;
  readonly evaluate: Evaluator;
}

const simple = new WeakMap<Evaluator, Operand>();

function plainOperand(
  evaluate: Evaluator,
  { kind = Kind.Other, constant = '', slot = -1, variable = null }: Partial<Operand> = {},
): Operand {
  return { kind, constant, slot, variable, evaluate };
}

export function constantReader(constant: Value): Evaluator {
  const evaluate = (): Value => constant;
  simple.set(evaluate, plainOperand(evaluate, { kind: Kind.Constant, constant }));
  return evaluate;
}

export function variableReader(variable: Variable, place?: Place): Evaluator {
  const evaluate = (worker: LogoWorker): Value => worker.get(variable, place);
  simple.set(evaluate, plainOperand(evaluate, { variable }));
  return evaluate;
}

export function slotReader(slot: number): Evaluator {
  const evaluate = (worker: LogoWorker): Value => worker.slots[worker.base + slot] as Value;
  simple.set(evaluate, plainOperand(evaluate, { kind: Kind.Slot, slot }));
  return evaluate;
}

export function operandOf(evaluate: Evaluator): Operand {
  return simple.get(evaluate) ?? plainOperand(evaluate);
}

export const read = (operand: Operand, worker: LogoWorker): Value => {
  if (operand.kind === Kind.Constant) return operand.constant;
  if (operand.kind === Kind.Slot) return worker.slots[worker.base + operand.slot] as Value;
  const value = operand.variable === null ? null : worker.find(operand.variable);
  return value === null || value === undefined ? operand.evaluate(worker) : value;
};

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
  // The remainder of whole numbers is many times quicker than that of fractions.
  if (operator === 4)
    return (x | 0) === x && (y | 0) === y && x >= 0 && y > 0 ? (x | 0) % (y | 0) : x % y;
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
