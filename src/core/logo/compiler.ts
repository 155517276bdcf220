// The third stage: trees become a flat run of instructions, between any two of which a worker can pause.
import {
  CELLS_IN_INSTRUCTION,
  NO_RESULT,
  Op,
  type Code,
  type Evaluator,
  type Instruction,
  type Target,
} from './code';
import { LogoError, type Place } from './errors';
import {
  callOf,
  constantReader,
  operandOf,
  reporterCall,
  slotReader,
  variableReader,
} from './evaluators';
import { List } from './list';
import { claim } from './meter';
import { parse, type Call, type Node } from './parser';
import type { Procedure } from './procedure';
import { itemsOf } from './quoting';
import { asTurtle, procedureForTurtle, runLater, runList } from './routines';
import { tokenise } from './tokens';
import { printed, toTruth, type Value } from './values';
import type { Workspace } from './workspace';

/** Code that ends with the value of its last instruction, if that has one. */
export function compileList(nodes: readonly Node[], workspace: Workspace, owner: string): Code {
  const compiler = new Compiler(workspace, owner);
  const slot = compiler.newSlot();
  compiler.sequence(nodes, { wants: 'either', slot, consumer: '' });
  return compiler.finish(slotReader(slot));
}

export function compileCommands(nodes: readonly Node[], workspace: Workspace, owner: string): Code {
  const compiler = new Compiler(workspace, owner);
  compiler.sequence(nodes, NO_RESULT);
  return compiler.finish();
}

export function compileProcedure(
  { inputs, lines, owner, name }: Procedure,
  workspace: Workspace,
): Code {
  const compiler = new Compiler(workspace, owner);
  for (const { variable, fallback } of inputs) {
    if (!fallback) continue;
    const skip = compiler.emit(Op.JumpIf, {
      evaluate: (worker) => worker.locals[variable.index] !== null,
    });
    const value = compiler.valueOfList(parse(tokenise(fallback), workspace, owner), name);
    compiler.act((worker) => worker.set(variable, value(worker)));
    compiler.land(skip);
  }
  compiler.sequence(parse(tokenise(lines.flat()), workspace, owner), NO_RESULT);
  const code = compiler.finish(
    undefined,
    inputs.map(({ variable }) => variable.index),
  );
  markTailCalls(code.instructions);
  return code;
}

export function unusedValue(value: Value, place?: Place): LogoError {
  return new LogoError(`You don't say what to do with ${printed(value, true, 80)}`, place);
}

export function missingValue(name: string, consumer: string, place?: Place): LogoError {
  return new LogoError(`${name} didn't output to ${consumer}`, place);
}

/** What `else` and `case` need to know about the list that they are in. */
export interface ListContext {
  /** The slot that holds whether the latest `if` was true, where the list has an `else`. */
  readonly testSlot: number | null;
  hasTest: boolean;
  switchSlot: number | null;
}

export class Compiler {
  readonly labels = new Map<string, { at: number; loops: number }>();
  /** How many `repeat`s are open at this point of the code. */
  loops = 0;
  list: ListContext = { testSlot: null, hasTest: false, switchSlot: null };
  private readonly instructions: Instruction[] = [];
  private slotsInUse = 0;
  private slots = 0;
  private place?: Place;
  private isStep = false;

  constructor(
    readonly workspace: Workspace,
    readonly owner: string,
  ) {}

  get here(): number {
    return this.instructions.length;
  }

  /** A slot that lasts to the end of the present instruction, lists included. */
  newSlot(): number {
    this.slots = Math.max(this.slots, this.slotsInUse + 1);
    return this.slotsInUse++;
  }

  emit(op: Op, parts: Partial<Instruction> & { evaluate?: Evaluator<unknown> } = {}): Instruction {
    const instruction: Instruction = {
      op,
      operand: parts.evaluate ? operandOf(parts.evaluate) : null,
      variable: parts.variable ?? null,
      inputs: parts.inputs ?? [],
      procedure: parts.procedure ?? null,
      checked: null,
      jumpTo: parts.jumpTo ?? -1,
      isTail: false,
      isStep: this.isStep,
      wants: parts.wants ?? 'nothing',
      slot: parts.slot ?? -1,
      consumer: parts.consumer ?? '',
      name: parts.name ?? '',
      place: parts.place ?? this.place,
    };
    this.isStep = false;
    this.instructions.push(instruction);
    return instruction;
  }

  act(evaluate: Evaluator<unknown>, slot = -1): void {
    this.emit(Op.Do, { evaluate, slot });
  }

  /** Makes a jump come to the next instruction. */
  land(jump: Instruction): void {
    jump.jumpTo = this.here;
  }

  sequence(nodes: readonly Node[], target: Target): void {
    const { list, slotsInUse, place } = this;
    const uses = (name: string): boolean =>
      nodes.some((node) => node.kind === 'primitive' && node.primitive.names[0] === name);
    this.list = {
      testSlot: uses('else') ? this.newSlot() : null,
      hasTest: false,
      switchSlot: uses('switch') ? this.newSlot() : list.switchSlot,
    };
    const kept = this.slotsInUse;
    nodes.forEach((node, index) => {
      this.place = node.place ?? place;
      this.isStep = true;
      this.node(node, index === nodes.length - 1 ? target : NO_RESULT);
      this.slotsInUse = kept;
    });
    if (nodes.length === 0) this.noValue({ name: '[]', place }, target);
    Object.assign(this, { list, slotsInUse, place });
  }

  /** An input that is code: compiled in place if it is written out, and found at run time if not. */
  body(node: Node, call: Call, target: Target = NO_RESULT): void {
    if (node.kind === 'constant' && node.value instanceof List)
      return this.sequence(this.parseList(node.value), target);
    const start = callOf(call, runList, [this.value(node, call.name)]);
    this.emit(Op.Start, { evaluate: start, name: call.name, place: call.place, ...target });
  }

  parseList(list: List, skip = 0): Node[] {
    return parse(tokenise(itemsOf(list).slice(skip)), this.workspace, this.owner);
  }

  /** An input that is evaluated once, before a loop that may run it many times. */
  held(node: Node, consumer: string): Node {
    if (node.kind === 'constant') return node;
    const slot = this.newSlot();
    this.act(this.value(node, consumer), slot);
    return { kind: 'held', slot };
  }

  /** A test, which may be bare or in a list. */
  condition(node: Node, call: Call): Evaluator<boolean> {
    const isWritten = node.kind === 'constant' && node.value instanceof List;
    const value = isWritten
      ? this.valueOfList(this.parseList(node.value), call.name)
      : this.value(node, call.name);
    const truth = callOf(call, (_, result) => toTruth(result), [value]);
    return node.kind === 'primitive' && node.primitive.isTest
      ? (value as Evaluator<boolean>)
      : truth;
  }

  valueOfList(nodes: readonly Node[], consumer: string): Evaluator {
    if (nodes.length === 1) return this.value(nodes[0], consumer);
    const slot = this.newSlot();
    this.sequence(nodes, { wants: 'value', slot, consumer });
    return slotReader(slot);
  }

  /** Emits whatever must run first, and gives what is left to evaluate. */
  value(node: Node, consumer: string): Evaluator {
    if (node.kind === 'constant') return constantReader(node.value);
    if (node.kind === 'held') return slotReader(node.slot);
    if (node.kind === 'variable')
      return variableReader(this.workspace.variable(node.name), node.place);
    if (node.kind === 'primitive' && node.primitive.kind === 'reporter') {
      const { names, run } = node.primitive;
      return reporterCall(node, names, run, this.values(node.inputs, node.name));
    }
    const slot = this.newSlot();
    this.node(node, { wants: 'value', slot, consumer });
    return slotReader(slot);
  }

  /** Inputs are evaluated in order, so those before a call are put by until it has returned. */
  values(nodes: readonly Node[], consumer: string): Evaluator[] {
    const lastCall = nodes.findLastIndex(mayPause);
    return nodes.map((node, index) => {
      const isInSlot = node.kind === 'procedure';
      return this.value(index < lastCall && !isInSlot ? this.held(node, consumer) : node, consumer);
    });
  }

  /** What follows a command that stands where a value may be wanted. */
  noValue({ name, place }: Pick<Call, 'name' | 'place'>, { wants, slot, consumer }: Target): void {
    if (wants === 'either') this.emit(Op.Do, { slot });
    if (wants !== 'value') return;
    this.act(() => {
      throw missingValue(name, consumer, place);
    });
  }

  node(node: Node, target: Target): void {
    const { place } = node;
    const start = (name: string, evaluate: Evaluator<unknown>): void =>
      void this.emit(Op.Start, { evaluate, name, place, ...target });
    if (node.kind === 'procedure') return this.procedureCall(node, target);
    if (node.kind === 'later') {
      return start('run', (worker) => runLater(worker, node, target.wants));
    }
    if (node.kind === 'as-turtle') {
      const code = compileList([node.call], this.workspace, this.owner);
      return start('name' in node.call ? node.call.name : node.name, (worker) =>
        asTurtle(worker, worker.machine.world.turtle(node.name), code),
      );
    }
    if (node.kind === 'primitive') {
      const { primitive, inputs, name } = node;
      if (primitive.kind === 'control') return primitive.compile(this, node, target);
      if (primitive.kind === 'routine')
        return start(name, callOf(node, primitive.run, this.values(inputs, name)));
      if (primitive.kind === 'command') {
        const shortCut = primitive.shortCut?.(this, node);
        this.act(shortCut ?? callOf(node, primitive.run, this.values(inputs, name)));
        return this.noValue(node, target);
      }
    }
    const value = this.value(node, target.consumer);
    if (target.wants !== 'nothing') return this.act(value, target.slot);
    return this.act((worker) => {
      throw unusedValue(value(worker), place);
    });
  }

  private procedureCall(
    { procedure, inputs, name, place }: Call & { procedure: Procedure },
    target: Target,
  ): void {
    const parts = { inputs: this.values(inputs, name).map(operandOf), name, place, ...target };
    const namesakes = this.workspace.procedures.get(name.toLowerCase());
    const isFixed =
      !namesakes ||
      (namesakes.size === 1 && this.workspace.procedureFor(name, this.owner) === procedure);
    if (isFixed) this.emit(Op.Call, { procedure, ...parts });
    else this.emit(Op.Call, { evaluate: (worker) => procedureForTurtle(worker, name), ...parts });
  }

  finish(result?: Evaluator, inputs: readonly number[] = []): Code {
    this.place = undefined;
    this.emit(Op.End, { evaluate: result });
    const { instructions, slots, labels, owner } = this;
    claim(CELLS_IN_INSTRUCTION * instructions.length);
    return { instructions, slots, inputs, labels, owner, version: this.workspace.version };
  }
}

function mayPause(node: Node): boolean {
  if (node.kind === 'primitive')
    return node.primitive.kind !== 'reporter' || node.inputs.some(mayPause);
  return node.kind !== 'constant' && node.kind !== 'variable' && node.kind !== 'held';
}

/** A call is a tail call if all that follows is to leave with its result, or with none. */
function markTailCalls(instructions: readonly Instruction[]): void {
  instructions.forEach((call, at) => {
    if (call.op !== Op.Call) return;
    let next = instructions[at + 1];
    while (next.op === Op.Jump && next.jumpTo > at) next = instructions[next.jumpTo];
    const leavesWithNothing = (next.op === Op.End || next.op === Op.Leave) && next.operand === null;
    call.isTail =
      call.wants === 'nothing'
        ? leavesWithNothing
        : next.op === Op.Leave && next.slot === call.slot;
  });
}
