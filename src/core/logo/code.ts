// What the compiler hands to the machine.
import type { Place } from './errors';

import type { Operand } from './evaluators';
import type { Procedure } from './procedure';
import type { Value } from './values';
import type { LogoWorker } from './worker';

/** A piece of an instruction that calls no procedure, and so never needs to pause. */
export type Evaluator<Result = Value> = (worker: LogoWorker) => Result;

export const enum Op {
  /** Evaluates, and keeps any result in `slot`. */
  Do,
  Jump,
  JumpIf,
  JumpUnless,
  Call,
  /** Starts a routine. */
  Start,
  /** `output` or `stop`: leaves the procedure, through any lists that it is running. */
  Leave,
  /** The end of the code. */
  End,
  Go,
}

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
  readonly evaluate: Evaluator<unknown>;
  readonly inputs: readonly Operand[];
  /** The procedure to call: fixed, or else whichever `evaluate` finds for the selected turtle. */
  readonly procedure: Procedure | null;
  jumpTo: number;
  /** Whether the call is its procedure's last act, and so can take over its frame. */
  isTail: boolean;
  /** Whether this begins one of the instructions that the person wrote. */
  readonly isStep: boolean;
  readonly name: string;
  readonly place?: Place;
}

export interface Code {
  readonly instructions: readonly Instruction[];
  readonly slots: number;
  /** By name: where to jump, and how many `repeat`s are open there. */
  readonly labels: ReadonlyMap<string, { readonly at: number; readonly loops: number }>;
  /** The turtle whose procedures it calls. */
  readonly owner: string;
  /** The workspace's version when it was compiled. */
  readonly version: number;
}

/** What a routine asks of the machine: to run some code, or (null) to let others have a turn. */
export type Request = Code | null;
