import type { Code, Instruction, Wants } from './code';
import { LogoError, type Place } from './errors';
import type { Machine } from './machine';
import { claim } from './meter';
import type { Routine } from './primitive';
import type { Procedure, Variable } from './procedure';
import { nearestName } from './suggest';
import { roomFor, type Value } from './values';
import type { Turtle } from './world/turtle';

/**
 * Something that has begun and not yet ended: a procedure, a list being run, or a routine.
 * Frames are used again, because pointing an old worker at a new object is slow in V8.
 */
export class Frame {
  child: Frame | null = null;
  next = 0;
  procedure: Procedure | null = null;
  routine: Routine | null = null;
  /** The instruction that began it. */
  site: Instruction | null = null;
  /** The worker's slot that takes its result, or -1. */
  slot = -1;
  wants: Wants = 'nothing';
  /** Where its slots begin, and what to restore when it ends. */
  base = 0;
  outerBindings = 0;
  outerLoops = 0;

  constructor(
    readonly parent: Frame | null,
    /** For a routine, the code that started it. */
    public code: Code,
  ) {}
}

/** The inputs of the template being run, for `?`, `#` and `?rest`. */
export interface TemplateInputs {
  readonly values: readonly Value[];
  readonly position: number;
  readonly data: readonly (readonly Value[])[];
}

/** One thread of a program. All its state is here, so it can be paused after any instruction. */
export class LogoWorker {
  frame: Frame | null = null;
  /** The running frame's slots begin at `base`; `top` is the first free one. */
  readonly slots = roomFor<unknown>();
  base = 0;
  top = 0;

  /** By variable: its innermost local value, null if that is not set yet, undefined if not local. */
  locals = roomFor<Value | null | undefined>();
  /** Pairs of a variable's index and the value that a local hides, to be put back when it ends. */
  readonly hidden = roomFor<Value | null | undefined>();
  /** How much of `hidden` is in use, and where the running procedure's part begins. */
  bindings = 0;
  ownBindingsFrom = 0;

  /** The pass number of each open `repeat`, outermost first. */
  readonly passes: number[] = [];
  loops = 0;
  template: TemplateInputs | null = null;
  lastError: LogoError | null = null;

  wakeAt = 0;
  fuel = 0;
  passesLeft = 0;
  isWaitingFor: 'key' | 'line' | null = null;
  hasEnded = false;

  constructor(
    readonly machine: Machine,
    readonly id: number,
    public turtle: Turtle,
    /** Whether it runs in the background, at a few loop passes a tick. */
    readonly isPaced: boolean,
  ) {}

  /** Local values first, then shared ones, then the selected turtle's own. */
  find(variable: Variable): Value | null | undefined {
    const local = this.locals[variable.index];
    if (local !== undefined) return local;
    return variable.shared === undefined ? this.turtle.values[variable.index] : variable.shared;
  }

  get(variable: Variable, place?: Place): Value {
    return this.find(variable) ?? this.failToFind(variable.name, place);
  }

  set(variable: Variable, value: Value): void {
    if (this.locals[variable.index] !== undefined) this.locals[variable.index] = value;
    else if (variable.shared === undefined) this.turtle.values[variable.index] = value;
    else variable.shared = value;
  }

  /** Hides a variable's outer value until the running procedure ends. */
  bind(index: number, value: Value | null | undefined): void {
    const { hidden, locals, bindings } = this;
    if (bindings === hidden.length) this.makeRoomToHide();
    hidden[bindings] = index;
    hidden[bindings + 1] = locals[index];
    locals[index] = value;
    this.bindings = bindings + 2;
  }

  /** As `bind`, but only once for each procedure, so that a loop or a tail call uses no space. */
  rebind(index: number, value: Value | null | undefined): void {
    let at = this.bindings - 2;
    while (at >= this.ownBindingsFrom && this.hidden[at] !== index) at -= 2;
    if (at < this.ownBindingsFrom) this.bind(index, value);
    else this.locals[index] = value;
  }

  unbindTo(count: number): void {
    const { hidden, locals } = this;
    for (let at = this.bindings - 2; at >= count; at -= 2)
      locals[hidden[at] as number] = hidden[at + 1];
    this.bindings = count;
  }

  /** An array for a routine's growing result, which the census can see while the routine runs. */
  scratch(): Value[] {
    return this.hold([]);
  }

  /** Lets the census see a routine's own array, until the routine ends. */
  hold<Values extends readonly Value[]>(values: Values): Values {
    this.slots[this.top++] = values;
    claim(values.length);
    return values;
  }

  /** The instruction being run. */
  get at(): Instruction | null {
    const { frame } = this;
    if (frame === null) return null;
    return frame.routine === null && frame.next > 0
      ? frame.code.instructions[frame.next - 1]
      : frame.site;
  }

  /** The turtle whose code is running. */
  get owner(): string {
    return this.frame?.code.owner ?? this.turtle.family;
  }

  private makeRoomToHide(): void {
    this.hidden.push(undefined, undefined);
    claim(1);
  }

  private failToFind(name: string, place?: Place): never {
    const known = [...this.machine.workspace.variables].filter(
      ([, variable]) => (this.find(variable) ?? null) !== null,
    );
    const near = nearestName(
      name.toLowerCase(),
      known.map(([key]) => key),
    );
    throw new LogoError(`${name} has no value`, place, near && `Did you mean :${near}?`);
  }
}
