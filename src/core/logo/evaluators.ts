// The parts of an instruction that call no procedure.
import type { Evaluator } from './code';
import { blame, type Place } from './errors';
import { List } from './list';
import type { Call } from './parser';
import type { Variable } from './procedure';
import type { Value } from './values';
import type { LogoWorker } from './worker';

const enum Kind {
  Variable,
  Constant,
  Slot,
  Closure,
  /** A primitive on one, two or three inputs. */
  Call,
  /** Calls that have a short cut for a list. */
  First,
  ButFirst,
  Empty,
  /** Calls that have a short cut for two ordinary numbers. */
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Equal,
  Less,
  Greater,
}

const SHORT_CUTS = new Map([
  ['first', Kind.First],
  ['butfirst', Kind.ButFirst],
  ['emptyp', Kind.Empty],
  ['+', Kind.Add],
  ['-', Kind.Subtract],
  ['*', Kind.Multiply],
  ['/', Kind.Divide],
  ['%', Kind.Remainder],
  ['=', Kind.Equal],
  ['<', Kind.Less],
  ['>', Kind.Greater],
]);

type Body<Result> = (worker: LogoWorker, ...inputs: Value[]) => Result;

/**
 * What an evaluator does, as data, so that the usual kinds can be worked out without calling a
 * closure. Such calls would be most of an interpreter's time. Every operand has every field.
 */
export interface Operand {
  readonly kind: Kind;
  readonly constant: Value;
  readonly slot: number;
  readonly variable: Variable;
  /** The primitive, or the closure. */
  readonly run: Body<unknown>;
  readonly a: Operand | null;
  readonly b: Operand | null;
  readonly c: Operand | null;
  readonly call: Call | null;
}

const NO_VARIABLE: Variable = { name: '', index: 0, shared: undefined };

function newOperand(kind: Kind, run: Body<unknown>, parts: Partial<Operand> = {}): Operand {
  const { constant = '', slot = -1, variable = NO_VARIABLE } = parts;
  const { a = null, b = null, c = null, call = null } = parts;
  return { kind, constant, slot, variable, run, a, b, c, call };
}

function described(kind: Kind, evaluator: Evaluator, parts: Partial<Operand>): Evaluator {
  return Object.assign(evaluator, { operand: newOperand(kind, evaluator, parts) });
}

export function constantReader(constant: Value): Evaluator {
  return described(Kind.Constant, () => constant, { constant });
}

export function variableReader(variable: Variable, place?: Place): Evaluator {
  return described(Kind.Variable, (worker) => worker.get(variable, place), { variable });
}

export function slotReader(slot: number): Evaluator {
  return described(Kind.Slot, (worker) => worker.slots[worker.base + slot] as Value, { slot });
}

export function operandOf(evaluator: Evaluator<unknown>): Operand {
  return evaluator.operand ?? newOperand(Kind.Closure, evaluator);
}

export function callOf<Result>(
  call: Call,
  run: Body<Result>,
  inputs: readonly Evaluator[],
  kind = Kind.Call,
): Evaluator<Result> {
  if (inputs.length === 0 || inputs.length > 3) {
    return (worker) => {
      try {
        if (inputs.length === 0) return run(worker);
        return run(worker, ...inputs.map((input) => input(worker)));
      } catch (error) {
        throw blame(error, call);
      }
    };
  }
  const [a, b, c] = inputs.map(operandOf);
  const operand = newOperand(kind, run, { a, b, c, call });
  return Object.assign((worker: LogoWorker) => evaluate(operand, worker) as Result, { operand });
}

/** As `callOf`, with a short cut if there is one. Anything unusual is left to the primitive. */
export function reporterCall(
  call: Call,
  names: readonly string[],
  run: Body<Value>,
  inputs: readonly Evaluator[],
): Evaluator {
  const name = names.find((one) => SHORT_CUTS.has(one));
  return callOf(call, run, inputs, SHORT_CUTS.get(name ?? ''));
}

/** Kept small, so that V8 copies it into its callers. */
export const read = (operand: Operand, worker: LogoWorker): Value => {
  const { kind } = operand;
  if (kind === Kind.Variable) {
    const value = worker.find(operand.variable);
    if (value !== undefined && value !== null) return value;
  } else if (kind === Kind.Constant) return operand.constant;
  else if (kind === Kind.Slot) return worker.slots[worker.base + operand.slot] as Value;
  return evaluate(operand, worker) as Value;
};

/** Left in one piece: if it were shorter, V8 would copy it into `read` and be slower to warm up. */
const evaluate = (operand: Operand, worker: LogoWorker): unknown => {
  const { kind, a, b } = operand;
  if (a === null) return operand.run(worker);
  const x = read(a, worker);
  const y = b === null ? '' : read(b, worker);
  if (kind < Kind.Add) {
    if (kind === Kind.Empty) return typeof x === 'string' ? x.length === 0 : x === List.EMPTY;
    if (kind !== Kind.Call && typeof x === 'object' && x instanceof List && x.count > 0)
      return kind === Kind.First ? x.first : x.butFirst();
  } else if (typeof x === 'number' && typeof y === 'number') {
    if (kind === Kind.Equal) return x === y;
    if (kind === Kind.Less) return x < y;
    if (kind === Kind.Greater) return x > y;
    let result: number;
    if (kind === Kind.Add) result = x + y;
    else if (kind === Kind.Subtract) result = x - y;
    else if (kind === Kind.Multiply) result = x * y;
    else if (kind === Kind.Divide) result = x / y;
    // The remainder of whole numbers is many times quicker than that of fractions.
    else if ((x | 0) === x && (y | 0) === y && x >= 0 && y > 0) return (x | 0) % (y | 0);
    else result = x % y;
    // A result that is not finite is left for the primitive to complain of.
    if (result - result === 0) return result;
  }
  try {
    if (b === null) return operand.run(worker, x);
    if (operand.c === null) return operand.run(worker, x, y);
    return operand.run(worker, x, y, read(operand.c, worker));
  } catch (error) {
    throw blame(error, operand.call as Call);
  }
};
