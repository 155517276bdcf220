// The last stage: one worker runs instructions until its fuel is gone.
import { Op, type Code, type Instruction, type Wants } from './code';
import { compileProcedure, missingValue, unusedValue } from './compiler';
import { blame, LimitError, LogoError, tooMany } from './errors';
import { read } from './evaluators';
import { LOGO_LIMITS } from './limits';
import { List } from './list';
import { meter } from './meter';
import type { Routine } from './primitive';
import type { Procedure } from './procedure';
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

function runInstructions(worker: LogoWorker, frame: Frame): void {
  const { instructions } = frame.code;
  const { slots, base } = worker;
  let { next } = frame;
  // A chain of tests, commonest first, is quicker here than a switch's jump table.
  while (meter.fuel > 0) {
    meter.fuel--;
    const instruction = instructions[next];
    const { op } = instruction;
    frame.next = ++next;
    worker.at = instruction;
    if (op === Op.Call) return call(worker, frame, instruction);
    const value = op === Op.Jump ? true : instruction.evaluate(worker);
    if (op === Op.Do) {
      if (instruction.slot >= 0) slots[base + instruction.slot] = value;
    } else if (op <= Op.JumpUnless) {
      if (op === Op.JumpUnless ? value === false : value === true)
        frame.next = next = instruction.jumpTo;
    } else if (op === Op.Leave) return leave(worker, instruction, value as Value | undefined);
    else if (op === Op.End) return finish(worker, frame, value as Value | undefined);
    else if (op === Op.Go) return go(worker, toKey(value as Value));
    else return enter(worker, frame.code, null, value as Routine, instruction, instruction.wants);
  }
}

export function enter(
  worker: LogoWorker,
  code: Code,
  procedure: Procedure | null,
  routine: Routine | null,
  site: Instruction | null,
  wants: Wants,
): void {
  if (++worker.machine.depth > LOGO_LIMITS.depth) {
    worker.machine.depth--;
    throw tooMany(
      'procedures inside one another',
      LOGO_LIMITS.depth,
      'Does the recursion have a rule that stops it?',
    );
  }
  const base = worker.top;
  const parent = worker.frame;
  const frame = parent ? (parent.child ??= new Frame(parent, code)) : new Frame(null, code);
  frame.code = code;
  frame.next = 0;
  frame.procedure = procedure;
  frame.routine = routine;
  frame.site = site;
  frame.slot = site && site.slot >= 0 ? worker.base + site.slot : -1;
  frame.wants = wants;
  frame.base = base;
  frame.outerBindings = worker.ownBindingsFrom;
  frame.outerLoops = worker.loops;
  worker.frame = frame;
  worker.base = base;
  reserve(worker, base + (routine ? 0 : code.slots));
  if (procedure) worker.ownBindingsFrom = worker.bindings;
}

/** Keeps the slots free of holes, which V8 would turn into a slow dictionary. */
function reserve(worker: LogoWorker, top: number): void {
  worker.top = top;
  while (worker.slots.length < top) worker.slots.push(undefined);
}

function pop(worker: LogoWorker, frame: Frame): void {
  if (frame.procedure) {
    worker.unbindTo(worker.ownBindingsFrom);
    worker.ownBindingsFrom = frame.outerBindings;
  }
  worker.machine.depth--;
  worker.loops = frame.outerLoops;
  worker.top = frame.base;
  worker.frame = frame.parent;
  worker.base = frame.parent ? frame.parent.base : 0;
}

/** Ends a frame early. A routine gets to put back what it changed. */
export function abandon(worker: LogoWorker, frame: Frame): void {
  frame.routine?.return();
  pop(worker, frame);
}

/** Inputs wait here between being evaluated and being bound. Evaluators never call back in. */
const given = roomFor<Value>();

function call(worker: LogoWorker, frame: Frame, site: Instruction): void {
  const procedure = site.procedure ?? (site.evaluate(worker) as Procedure);
  const { workspace } = worker.machine;
  if (procedure.code === null || procedure.code.version !== workspace.version) {
    procedure.code = compileProcedure(procedure, workspace);
  }
  const { code, inputs, arity } = procedure;
  const count = site.inputs.length;
  if (count < arity.least || count > arity.most) {
    throw new LogoError(
      `${count < arity.least ? 'Not enough' : 'Too many'} inputs to ${site.name}`,
      site.place,
    );
  }
  for (let at = 0; at < count; at++) given[at] = read(site.inputs[at], worker);

  const isTail = site.isTail && frame.wants === site.wants;
  if (isTail) {
    // The caller's locals stay bound: with dynamic scope, the callee may use them.
    frame.code = code;
    frame.next = 0;
    frame.procedure = procedure;
    frame.site = site;
    worker.loops = frame.outerLoops;
    reserve(worker, frame.base + code.slots);
  } else enter(worker, code, procedure, null, site, site.wants);
  for (let at = 0; at < inputs.length; at++) {
    const { variable, isRest } = inputs[at];
    const value = isRest === true ? List.of(given.slice(at, count)) : at < count ? given[at] : null;
    if (isTail) worker.rebind(variable.index, value);
    else worker.bind(variable.index, value);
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
  worker.at = frame.site;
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
