// What the compiler hands to the machine.
import type { Place } from './errors';

import type { Operand } from './evaluators';
import type { Procedure, Variable } from './procedure';
import type { Value } from './values';
import type { LogoWorker } from './worker';

/** A piece of an instruction that calls no procedure, and so never needs to pause. */
export interface Evaluator<Result = Value> {
  (worker: LogoWorker): Result;
  /** The same as data, which is quicker to run. */
  readonly operand?: Operand;
}

/** Not an enum: the bundler leaves an exported one as a variable, which V8 must keep looking up. */
export const Op = {
  /** Evaluates, and keeps any result in `slot`. */
  Do: 0,
  /** Evaluates, and gives the result to `variable`. */
  Make: 1,
  Jump: 2,
  JumpIf: 3,
  JumpUnless: 4,
  /** Jumps back for the innermost `repeat`'s next pass, unless it has made the number in `slot`. */
  Repeat: 5,
  Call: 6,
  /** Starts a routine. */
  Start: 7,
  /** `output` or `stop`: leaves the procedure, through any lists that it is running. */
  Leave: 8,
  /** The end of the code. */
  End: 9,
  Go: 10,
} as const;
export type Op = (typeof Op)[keyof typeof Op];

/** What the code around a call will do with its result. */
export type Wants = 'value' | 'nothing' | 'either';

export interface Target {
  readonly wants: Wants;
  /** The frame's slot that takes the result, or -1. */
  readonly slot: number;
  /** Who is waiting for the value, for "didn't output to". */
  readonly consumer: string;
}

export const NO_RESULT: Target = { wants: 'nothing', slot: -1, consumer: '' };

/** Every instruction has every field, which keeps the machine's loop fast. */
export interface Instruction extends Target {
  readonly op: Op;
  /** What it evaluates first, if anything. */
  readonly operand: Operand | null;
  readonly variable: Variable | null;
  readonly inputs: readonly Operand[];
  /** The procedure to call: fixed, or else whichever `operand` finds for the selected turtle. */
  readonly procedure: Procedure | null;
  /** The fixed procedure's code, once it is known to take just these inputs. */
  checked: Code | null;
  jumpTo: number;
  /** Whether the call is its procedure's last act, and so can take over its frame. */
  isTail: boolean;
  /** Whether this begins one of the instructions that the person wrote. */
  readonly isStep: boolean;
  readonly name: string;
  readonly place?: Place;
}

/** For the census, which counts code too. */
export const CELLS_IN_INSTRUCTION = 8;

export interface Code {
  readonly instructions: readonly Instruction[];
  readonly slots: number;
  /** For a procedure, the indexes of its inputs' variables. */
  readonly inputs: readonly number[];
  /** By name: where to jump, and how many `repeat`s are open there. */
  readonly labels: ReadonlyMap<string, { readonly at: number; readonly loops: number }>;
  /** The turtle whose procedures it calls. */
  readonly owner: string;
  /** The workspace's version when it was compiled. */
  readonly version: number;
}

/** What a routine asks of the machine: to run some code, or (null) to let others have a turn. */
export type Request = Code | null;
