// The last stage: one worker runs instructions until its fuel is gone.
import { Op, type Code, type Instruction, type Wants } from './code';
import { compileProcedure, missingValue, unusedValue } from './compiler';
import { blame, LimitError, LogoError, tooMany } from './errors';
import { read } from './evaluators';
import { LOGO_LIMITS } from './limits';
import { List } from './list';
import { claim, meter } from './meter';
import type { Routine } from './primitive';
import type { Procedure, Variable } from './procedure';
import { roomFor, toKey, type Value } from './values';
import { Frame, type LogoWorker } from './worker';

/** On its way out to a `catch` with the same tag. */
export class Thrown extends LogoError {
  constructor(
    readonly tag: string,
    readonly value: Value | undefined,
  ) {
    super(`Can't find catch tag for ${tag}`);
  }
}

/** Returns when the fuel runs out or the worker ends. Throws a fault that nothing catches. */
export function execute(worker: LogoWorker): void {
  while (worker.frame !== null && meter.fuel > 0) {
    try {
      if (worker.frame.routine === null) runInstructions(worker, worker.frame);
      else resume(worker, undefined);
    } catch (error) {
      recover(worker, error);
    }
  }
}

/** Carries on through calls and returns, until the fuel runs out or a routine is on top. */
function runInstructions(worker: LogoWorker, top: Frame): void {
  const { slots } = worker;
  let frame = top;
  let { instructions } = frame.code;
  let { next } = frame;
  // A chain of tests, commonest first, is quicker here than a switch's jump table.
  while (meter.fuel > 0) {
    meter.fuel--;
    const instruction = instructions[next];
    frame.next = ++next;
    const { op, operand } = instruction;
    const value: unknown = operand === null ? undefined : read(operand, worker);
    if (op === Op.JumpUnless) {
      if (value === false) next = instruction.jumpTo;
    } else if (op === Op.Call) {
      frame = call(worker, frame, instruction, instruction.procedure ?? (value as Procedure));
      ({ instructions } = frame.code);
      next = 0;
    } else if (op === Op.Do) {
      if (instruction.slot >= 0) slots[frame.base + instruction.slot] = value;
    } else if (op === Op.Make) worker.set(instruction.variable as Variable, value as Value);
    else if (op === Op.Repeat) {
      if (beginsPass(worker, slots[frame.base + instruction.slot] as number))
        next = instruction.jumpTo;
    } else if (op <= Op.JumpIf) {
      if (op === Op.Jump || value === true) next = instruction.jumpTo;
    } else {
      if (op === Op.End || (op === Op.Leave && frame.procedure !== null))
        finish(worker, frame, value as Value | undefined);
      else if (op === Op.Leave) leave(worker, instruction, value as Value | undefined);
      else if (op === Op.Go) go(worker, toKey(value as Value));
      else enter(worker, frame.code, null, value as Routine, instruction, instruction.wants);
      if (worker.frame === null || worker.frame.routine !== null) return;
      frame = worker.frame;
      ({ instructions } = frame.code);
      ({ next } = frame);
    }
  }
  frame.next = next;
}

function beginsPass(worker: LogoWorker, passes: number): boolean {
  if (++worker.passes[worker.loops - 1] > passes) {
    worker.loops--;
    return false;
  }
  if (worker.isPaced && worker.passesLeft-- <= 0) worker.machine.pace(worker);
  return true;
}

export function enter(
  worker: LogoWorker,
  code: Code,
  procedure: Procedure | null,
  routine: Routine | null,
  site: Instruction | null,
  wants: Wants,
): Frame {
  if (worker.machine.depth >= LOGO_LIMITS.depth) throw tooDeep();
  worker.machine.depth++;
  const { top: base, frame: parent } = worker;
  const frame =
    parent === null ? new Frame(null, code) : (parent.child ??= new Frame(parent, code));
  // A frame is often used again for the same call, and looking is cheaper than storing an object.
  if (frame.code !== code) frame.code = code;
  if (frame.procedure !== procedure) frame.procedure = procedure;
  if (frame.site !== site) frame.site = site;
  frame.routine = routine;
  frame.next = 0;
  frame.slot = site !== null && site.slot >= 0 ? worker.base + site.slot : -1;
  frame.wants = wants;
  frame.base = base;
  frame.outerBindings = worker.ownBindingsFrom;
  frame.outerLoops = worker.loops;
  worker.frame = frame;
  worker.base = base;
  reserve(worker, routine === null ? base + code.slots : base);
  if (procedure !== null) worker.ownBindingsFrom = worker.bindings;
  return frame;
}

function tooDeep(): LogoError {
  const hint = 'Does the recursion have a rule that stops it?';
  return tooMany('procedures inside one another', LOGO_LIMITS.depth, hint);
}

/** Keeps the slots free of holes, which V8 would turn into a slow dictionary. */
function reserve(worker: LogoWorker, top: number): void {
  worker.top = top;
  while (worker.slots.length < top) {
    worker.slots.push(undefined);
    claim(1);
  }
}

function pop(worker: LogoWorker, frame: Frame): void {
  if (frame.procedure !== null) {
    worker.unbindTo(worker.ownBindingsFrom);
    worker.ownBindingsFrom = frame.outerBindings;
  }
  worker.machine.depth--;
  worker.loops = frame.outerLoops;
  worker.top = frame.base;
  worker.frame = frame.parent;
  worker.base = frame.parent === null ? 0 : frame.parent.base;
}

/** Ends a frame early. A routine gets to put back what it changed. */
export function abandon(worker: LogoWorker, frame: Frame): void {
  frame.routine?.return();
  pop(worker, frame);
}

/** Returns the frame that the procedure runs in. */
function call(worker: LogoWorker, caller: Frame, site: Instruction, procedure: Procedure): Frame {
  let code = site.checked;
  if (code === null || code.version !== worker.machine.workspace.version)
    code = checkedCode(worker, site, procedure);
  const { inputs } = code;
  const { inputs: operands } = site;
  const isTail = site.isTail === true && caller.wants === site.wants;
  const count = operands.length;
  if (count > 3 || site.checked === null || (isTail && caller.code !== code))
    return callWithAny(worker, caller, site, procedure, code, isTail);
  // The usual numbers of inputs need no array and no loop.
  const x = count > 0 ? read(operands[0], worker) : null;
  const y = count > 1 ? read(operands[1], worker) : null;
  const z = count > 2 ? read(operands[2], worker) : null;
  if (isTail) {
    // It is calling itself, so its inputs are bound already.
    if (count > 0) worker.locals[inputs[0]] = x;
    if (count > 1) worker.locals[inputs[1]] = y;
    if (count > 2) worker.locals[inputs[2]] = z;
    return restart(worker, caller, site);
  }
  const frame = enter(worker, code, procedure, null, site, site.wants);
  if (count > 0) worker.bind(inputs[0], x);
  if (count > 1) worker.bind(inputs[1], y);
  if (count > 2) worker.bind(inputs[2], z);
  return frame;
}

/** The end of a tail call. */
function restart(worker: LogoWorker, caller: Frame, site: Instruction): Frame {
  caller.next = 0;
  caller.site = site;
  worker.loops = caller.outerLoops;
  return caller;
}

/** Inputs wait here between being evaluated and being bound. Evaluators never call back in. */
const given = roomFor<Value | null>();

/** For many inputs, optional and rest inputs, and a tail call of another procedure. */
function callWithAny(
  worker: LogoWorker,
  caller: Frame,
  site: Instruction,
  procedure: Procedure,
  code: Code,
  isTail: boolean,
): Frame {
  const { inputs } = code;
  const { inputs: operands } = site;
  for (let at = 0; at < operands.length; at++) given[at] = read(operands[at], worker);
  if (site.checked === null) completeInputs(procedure, operands.length);

  if (!isTail) {
    const frame = enter(worker, code, procedure, null, site, site.wants);
    for (let at = 0; at < inputs.length; at++) worker.bind(inputs[at], given[at]);
    return frame;
  }
  // The caller's locals stay bound: with dynamic scope, the callee may use them.
  for (let at = 0; at < inputs.length; at++) worker.rebind(inputs[at], given[at]);
  caller.code = code;
  caller.procedure = procedure;
  reserve(worker, caller.base + code.slots);
  return restart(worker, caller, site);
}

function checkedCode({ machine }: LogoWorker, site: Instruction, procedure: Procedure): Code {
  if (procedure.code?.version !== machine.workspace.version)
    procedure.code = compileProcedure(procedure, machine.workspace);
  const { code, arity } = procedure;
  const count = site.inputs.length;
  if (count < arity.least || count > arity.most) {
    throw new LogoError(
      `${count < arity.least ? 'Not enough' : 'Too many'} inputs to ${site.name}`,
      site.place,
    );
  }
  site.checked = site.procedure !== null && count === arity.most ? code : null;
  return code;
}

/** Gathers the rest input, and leaves missing optional ones for the procedure's code to fill in. */
function completeInputs({ inputs }: Procedure, count: number): void {
  for (let at = 0; at < inputs.length; at++) {
    if (inputs[at].isRest) given[at] = List.of(given.slice(at, count) as Value[]);
    else if (at >= count) given[at] = null;
  }
}

/** Ends a frame, and hands its result to whatever was waiting. */
function finish(worker: LogoWorker, frame: Frame, value: Value | undefined): void {
  pop(worker, frame);
  const { site, wants } = frame;
  if (value === undefined) {
    if (wants === 'value' && site) throw missingValue(site.name, site.consumer, site.place);
  } else if (wants === 'nothing') throw unusedValue(value, site?.place);
  if (frame.slot >= 0) worker.slots[frame.slot] = value;
  else if (frame.parent?.routine) resume(worker, value);
}

function leave(worker: LogoWorker, { name, place }: Instruction, value: Value | undefined): void {
  let frame = worker.frame;
  while (frame && !frame.procedure) frame = frame.parent;
  // In the background, `stop` outside any procedure ends the worker.
  if (!frame && !(worker.isPaced && value === undefined))
    throw new LogoError(`Can only use ${name} inside a procedure`, place);
  while (worker.frame && worker.frame !== frame) abandon(worker, worker.frame);
  if (frame) finish(worker, frame, value);
}

function go(worker: LogoWorker, name: string): void {
  for (let frame = worker.frame; frame; frame = frame.procedure ? null : frame.parent) {
    const label = frame.routine ? undefined : frame.code.labels.get(name);
    if (!label) continue;
    while (worker.frame && worker.frame !== frame) abandon(worker, worker.frame);
    frame.next = label.at;
    worker.loops = frame.outerLoops + label.loops;
    return;
  }
  throw new LogoError(`Can't find the label ${name}`);
}

/** Carries on with the routine on top, giving it the result of its last request, or a fault. */
function resume(worker: LogoWorker, result: Value | undefined, fault?: LogoError): void {
  const { frame } = worker;
  if (!frame?.routine) return;
  meter.fuel--;
  const step = fault ? frame.routine.throw(fault) : frame.routine.next(result);
  if (step.done) finish(worker, frame, step.value ?? undefined);
  else if (step.value) enter(worker, step.value, null, null, null, 'either');
}

/** Unwinds to a routine that catches the fault. */
function recover(worker: LogoWorker, thrown: unknown): void {
  let error = located(worker, thrown);
  while (worker.frame && !(error instanceof LimitError)) {
    const { frame } = worker;
    if (frame.routine) {
      try {
        return resume(worker, undefined, error);
      } catch (next) {
        error = located(worker, next);
      }
    }
    if (worker.frame === frame) pop(worker, frame);
  }
  throw error;
}

function located(worker: LogoWorker, thrown: unknown): LogoError {
  const error = worker.at ? blame(thrown, worker.at) : thrown;
  if (!(error instanceof LogoError)) throw error;
  for (let frame = worker.frame; frame && error.procedure === undefined; frame = frame.parent) {
    error.place ??= frame.site?.place;
    error.procedure = frame.procedure?.name;
  }
  error.procedure ??= '';
  return error;
}
