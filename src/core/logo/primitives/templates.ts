import type { Code } from '../code';
import { LogoError } from '../errors';
import { checkLength, List } from '../list';
import { atLeast, reporter, routine, type Routine, type Topic } from '../primitive';
import { codeIn } from '../routines';
import { bad, isWord, membersOf, toList, toText, toTruth, toWhole, type Value } from '../values';
import type { LogoWorker, TemplateInputs } from '../worker';
import { rebuilt, sentence } from './words-and-lists';

const NO_DATA: TemplateInputs['data'] = [];

/** A template, made ready to run many times: a name, a list that uses `?`, or `[[names] …]`. */
class Template {
  private readonly outer: TemplateInputs | null;
  private readonly code: Code;
  private readonly named: { index: number; outer: Value | null | undefined }[] = [];

  constructor(
    private readonly worker: LogoWorker,
    private readonly source: Value,
    inputs: number,
  ) {
    const { machine, owner } = worker;
    this.outer = worker.template;
    if (isWord(source)) this.code = machine.library.forName(toText(source), inputs, owner);
    else if (!(toList(source).first instanceof List)) this.code = codeIn(worker, source);
    else {
      const list = toList(source);
      const isText = list.count > 1 && list.items().every((line) => line instanceof List);
      this.code = isText
        ? machine.library.forText(list, inputs, owner)
        : codeIn(worker, list.butFirst());
      const names = isText ? [] : toList(list.first).items();
      if (!isText && names.length !== inputs)
        throw new LogoError(
          `${names.length > inputs ? 'Not enough' : 'Too many'} inputs to the template`,
        );
      for (const name of names) {
        const { index } = machine.workspace.variable(toText(name));
        this.named.push({ index, outer: worker.locals[index] });
        worker.rebind(index, worker.locals[index]);
      }
    }
  }

  /** The request that runs it on these inputs. */
  on(values: readonly Value[], position = 1, data = NO_DATA): Code {
    this.worker.template = { values, position, data };
    for (let at = 0; at < this.named.length; at++)
      this.worker.locals[this.named[at].index] = values[at];
    return this.code;
  }

  needed(result: Value | undefined): Value {
    if (result === undefined)
      throw new LogoError(`${bad(this.source).shown} didn't output to ${this.worker.at?.name}`);
    return result;
  }

  close(): void {
    this.worker.template = this.outer;
    for (const { index, outer } of this.named) this.worker.locals[index] = outer;
  }
}

/** Runs a template on each row of some data of equal length, until `take` says that is enough. */
function* overRows(
  worker: LogoWorker,
  source: Value,
  wholes: readonly Value[],
  take?: (result: Value, member: Value) => boolean | void,
): Routine {
  const data = wholes.map(membersOf);
  const uneven = data.findIndex((members) => members.length !== data[0].length);
  if (uneven >= 0) throw bad(wholes[uneven]);
  for (const members of data) worker.hold(members);
  const template = new Template(worker, source, data.length);
  try {
    for (let at = 0; at < data[0].length; at++) {
      const result = yield template.on(
        data.length === 1 ? [data[0][at]] : data.map((members) => members[at]),
        at + 1,
        data,
      );
      if (take?.(template.needed(result), data[0][at])) return;
      if (!take && result !== undefined)
        throw new LogoError(`You don't say what to do with ${bad(result).shown}`);
    }
  } finally {
    template.close();
  }
}

export function eachOf(worker: LogoWorker, source: Value, wholes: readonly Value[]): Routine {
  return overRows(worker, source, wholes);
}

function* mapped(
  worker: LogoWorker,
  source: Value,
  wholes: readonly Value[],
  join: (results: Value[]) => Value,
): Routine {
  const results = worker.scratch();
  yield* overRows(worker, source, wholes, (result) => void results.push(result));
  return join(results);
}

function* applied(worker: LogoWorker, source: Value, inputs: readonly Value[]): Routine {
  const template = new Template(worker, source, worker.hold(inputs).length);
  try {
    return yield template.on(inputs);
  } finally {
    template.close();
  }
}

function* cascade(worker: LogoWorker, end: Value, ...rest: Value[]): Routine {
  const sources = rest.filter((_, at) => at % 2 === 0);
  let values = rest.filter((_, at) => at % 2 === 1);
  const ask = function* (source: Value, pass: number): Generator<Code, Value, Value | undefined> {
    const template = new Template(worker, source, values.length);
    try {
      return template.needed(yield template.on(values, pass));
    } finally {
      template.close();
    }
  };
  const held = worker.scratch();
  const passes = isWord(end) && /^\d+$/.test(toText(end)) ? toWhole(end) : null;
  for (let pass = 1; passes === null ? !toTruth(yield* ask(end, pass)) : pass <= passes; pass++) {
    const next: Value[] = [];
    for (const source of sources.slice(0, values.length)) next.push(yield* ask(source, pass));
    held.splice(0, held.length, ...(values = next));
  }
  return sources.length > values.length ? yield* ask(sources[values.length], 0) : values[0];
}

function templateOf({ template }: LogoWorker): TemplateInputs {
  if (!template) throw new LogoError('? can only be used inside a template');
  return template;
}

export const TEMPLATES: Topic = {
  title: 'Templates',
  primitives: [
    reporter(
      '? : n?',
      "A template's input. ?1 and ?2 are its first and second.",
      'show map [? * 2] [1 2] → [2 4]',
      (worker, n = 1) => {
        const { values } = templateOf(worker);
        return values[toWhole(n, 1, values.length) - 1];
      },
    ),
    reporter(
      '#',
      'Which item the template is on, from 1. In a repeat, the same as repcount.',
      'show map [#] [a b] → [1 2]',
      (worker) => worker.template?.position ?? worker.passes[worker.loops - 1] ?? -1,
    ),
    reporter(
      '?rest : n?',
      'The items after this one.',
      'show map [?rest] [a b] → [[b] []]',
      (worker, n = 1) => {
        const { data, position } = templateOf(worker);
        return List.of(data[toWhole(n, 1, data.length) - 1].slice(position));
      },
    ),
    routine(
      'apply : template inputs',
      'Runs a template on a list of inputs.',
      'print apply "sum [1 2 3] → 6',
      (worker, source, inputs) => applied(worker, source, toList(inputs).items()),
    ),
    atLeast(
      1,
      routine(
        'invoke : template input ...',
        'Runs a template on its other inputs.',
        'print (invoke [[a b] :a - :b] 5 2) → 3',
        (worker, source, ...inputs) => applied(worker, source, inputs),
      ),
    ),
    atLeast(
      2,
      routine(
        'map : template items ...',
        'What the template makes of each item.',
        'show map [? * ?] [1 2 3] → [1 4 9]',
        (worker, source, ...wholes) =>
          mapped(worker, source, wholes, (results) => rebuilt(wholes[0], results)),
      ),
    ),
    atLeast(
      2,
      routine(
        'map.se : template items ...',
        'As map, joining the results with sentence.',
        'show map.se [list ? ?] [a b] → [a a b b]',
        (worker, source, ...wholes) => mapped(worker, source, wholes, sentence),
      ),
    ),
    routine(
      'filter : template items',
      'The items for which the template is true.',
      'show filter [? > 1] [1 2 3] → [2 3]',
      function* (worker, source, whole) {
        const kept = worker.scratch();
        yield* overRows(worker, source, [whole], (result, member) => {
          if (toTruth(result)) kept.push(member);
        });
        return rebuilt(whole, kept);
      },
    ),
    routine(
      'find : template items',
      'The first item for which the template is true, or the empty list.',
      'print find [? > 1] [1 2 3] → 2',
      function* (worker, source, whole) {
        let found: Value = List.EMPTY;
        yield* overRows(worker, source, [whole], (result, member) => {
          if (toTruth(result)) found = member;
          return toTruth(result);
        });
        return found;
      },
    ),
    routine(
      'reduce : template items',
      'Joins the items two at a time, from the right.',
      'print reduce [?1 + ?2] [1 2 3] → 6',
      function* (worker, source, whole) {
        const members = worker.hold(membersOf(whole));
        if (members.length === 0) throw bad(whole);
        const held = worker.scratch();
        held.push(members[members.length - 1]);
        const template = new Template(worker, source, 2);
        try {
          for (let at = members.length - 2; at >= 0; at--)
            held[0] = template.needed(yield template.on([members[at], held[0]]));
          return held[0];
        } finally {
          template.close();
        }
      },
    ),
    atLeast(
      2,
      routine(
        'crossmap : template lists ...',
        'The template on every choice of one item from each list.',
        'show (crossmap "word [a b] [1 2]) → [a1 a2 b1 b2]',
        (worker, source, ...inputs) => {
          const lists = (inputs.length === 1 ? membersOf(inputs[0]) : inputs).map(membersOf);
          const choices = lists.reduce((product, members) => product * members.length, 1);
          checkLength(choices * lists.length);
          if (lists.length === 0) throw bad(inputs[0]);
          let run = choices;
          const columns = lists.map((members) => {
            const repeats = (run /= members.length);
            return List.of(
              Array.from(
                { length: choices },
                (_, at) => members[Math.floor(at / repeats) % members.length],
              ),
            );
          });
          return mapped(worker, source, columns, (results) => List.of(results));
        },
      ),
    ),
    atLeast(
      3,
      routine(
        'cascade : times template start ...',
        'Feeds a template its own result, some times or until a test is true.',
        'print cascade 5 [? * 2] 1 → 32',
        cascade,
      ),
    ),
    routine(
      'cascade.2 : times template1 start1 template2 start2',
      'cascade with two values, ?1 and ?2.',
      'print cascade.2 5 [?1 + ?2] 1 [?1] 0 → 8',
      cascade,
    ),
  ],
};
