import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { List } from '../../../src/core/logo/list';
import { Machine } from '../../../src/core/logo/machine';
import { PRIMITIVES } from '../../../src/core/logo/primitives/all';
import { runLogo } from '../../support/logo';

const SEEDED = { seed: 20270102 };

describe('errors', () => {
  test.each([
    [
      'to square\n  repeat 4 [fd 10 rihgt 90]\nend\nsquare',
      "I don't know how to rihgt in square (line 2, column 19). Did you mean right?",
    ],
    ['fd100', "I don't know how to fd100 (line 1, column 1). Did you mean fd 100?"],
    ['make "size 5 fd size', "I don't know how to size (line 1, column 17). Did you mean :size?"],
    ['make "size 5\nprint 1+:szie', 'szie has no value (line 2, column 9). Did you mean :size?'],
    ['fd\nrt 90', 'Not enough inputs to fd (line 1, column 1).'],
    ['fd 10 20', "You don't say what to do with 20 (line 1, column 7)."],
    ['to f\nend\nprint f', "f didn't output to print (line 3, column 7)."],
    ['repeat 4 [fd 10', 'This [ is never closed (line 1, column 10). Add a ].'],
    ['to f\nfd 1', 'f needs an END (line 1, column 4).'],
    [
      'to f :l\nrun :l\nend\nf [fd 1\n  fd "x]',
      "fd doesn't like x as input in f (line 5, column 3).",
    ],
    ['NEWTURTLE "a\nto f\nend\nf', 'It belongs to a: try a:f.'],
    [
      'setmodel "spacship',
      'There is no model called spacship (line 1, column 1). Did you mean spaceship?',
    ],
    ['print constructor', "I don't know how to constructor"],
  ])('%j', (program, message) => expect(runLogo(program).error).toContain(message));

  test('code pasted from a web page just runs', () => {
    expect(runLogo('\ufeffto\u00a0f\r\n\u00a0 print “hi print −2\r\nend\r\nf').output).toBe(
      'hi\n-2\n',
    );
  });
});

test.each([
  ['to f\nf print 1\nend\nf', 'Too many procedures inside one another'],
  ['make "c [catch "error :c] run :c', 'Too many procedures inside one another'],
  [`to f\noutput (list ${'1+1 '.repeat(300)} f)\nend\nprint f`, 'Out of space'],
  ['to f\nforeach "x :l [f]\nend\nmake "l iseq 1 5000 f', 'Out of space'],
  ['to f\nforeach :l [f]\nend\nmake "l iseq 1 5000 f', 'Out of space'],
  ['repeat 50000 [make word "v repcount 1] forever [hatch [wait 9999]]', 'Out of space'],
  ['make "l [1] forever [make "l se :l :l]', 'Too many items in one list'],
  ['make "w "ab forever [make "w word :w :w]', 'Too many letters'],
  ['make "l [] forever [make "l fput iseq 1 5000 :l]', 'Out of space'],
  ['ignore map [iseq 1 50000] iseq 1 50000', 'Out of space'],
  ['make "l [] repeat 60 [make "l list :l :l] print :l', 'too big to print'],
  ['make "l [] repeat 99999 [make "l (list :l)] print :l', 'nested too deeply'],
  ['forever [newtu repcount]', 'Too many turtles'],
  ['forever [newworker [forever []]]', 'Too many workers'],
  ['forever [stamp "plane]', 'Too many strokes and shapes'],
])('the runaway %j hits a limit', (program, message) =>
  expect(runLogo(program).error).toContain(message),
);

test('tail calls use no stack, even between procedures and through ifelse', () => {
  const program =
    'to even :n\nop ifelse :n = 0 ["true] [odd :n - 1]\nend\nto odd :m\nlocal "x\nif :m = 0 [op "false]\nop even :m - 1\nend\nprint even 600000';
  expect(runLogo(program).output).toBe('true\n');
});

test('a call that has run before follows its procedure to a new definition', () => {
  const program = 'to f :a\nprint :a\nend\nrepeat 3 [f repcount define "f [[a [b 7]] [print :b]]]';
  expect(runLogo(program).output).toBe('1\n7\n7\n');
});

const BUSY = `
  make "log [] share "log
  repeat 3 [hatch [repeat 9 [fd random 9 queue ypos "log wait random 3]]]
  repeat 20 [if keyp [queue readchar "log] queue reduce "sum map [? * random 5] iseq 1 9 "log wait 1]
  show :log`;

test('a seed and the keys fix the run', () => {
  const run = (seed) => runLogo(BUSY, { seed, presses: [{ tick: 4, key: 'j' }] }).output;
  expect(run('a')).toBe(run('a'));
  expect(run('a')).toContain(' j ');
  expect(run('a')).not.toBe(run('b'));
});

test('pausing after any instruction changes nothing', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }), (bites) => {
      let output = '';
      const machine = new Machine({ print: (text) => (output += text) }, '1');
      machine.load(BUSY, 'test');
      for (let bite = 0; machine.isRunning; bite++) machine.advance(bites[bite % bites.length]);
      expect(output).toBe(runLogo(BUSY).output);
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test('lists that share their nodes behave as separate arrays would', () => {
  const changes = {
    fput: [(list, item) => list.withFirst(item), (items, item) => [item, ...items]],
    lput: [(list, item) => list.withLast(item), (items, item) => [...items, item]],
    bf: [(list) => list.butFirst(), (items) => items.slice(1)],
    bl: [(list) => list.butLast(), (items) => items.slice(0, -1)],
  };
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom('fput', 'lput', 'lput', 'bf', 'bl'), fc.nat(3)), {
        maxLength: 60,
        size: 'max',
      }),
      (steps) => {
        const made = [[List.of([1, 2, 3]), [1, 2, 3]]];
        steps.forEach(([name, back], item) =>
          made.unshift(
            made[Math.min(back, made.length - 1)].map((value, kind) =>
              changes[name][kind](value, item),
            ),
          ),
        );
        for (const [list, items] of made)
          expect([list.items(), list.count > 0 ? list.last() : undefined]).toEqual([
            items,
            items.at(-1),
          ]);
      },
    ),
    { ...SEEDED, numRuns: 500 },
  );
});

describe('fuzzing gives a result or a Logo error, never a crash or a hang', () => {
  const expectSurvival = (program) => {
    const { error } = runLogo(program, { frames: 2 });
    expect(error ?? '').not.toMatch(/undefined|NaN|\[object/);
  };
  const names = [...PRIMITIVES.keys()];
  const value = fc.constantFrom(
    '0',
    '1',
    '-1',
    '2.5',
    '3',
    '1e300',
    '"a',
    '"',
    ':a',
    '[]',
    '[1 2]',
    '[1 2 3]',
    '[[1] [2]]',
    '[fd 1]',
    '[?]',
    '[a 1 2]',
    '{1 :a}',
    'array 1',
    'true',
  );

  test('on scraps of syntax', () => {
    const scrap = fc.oneof(
      value,
      fc.constantFrom(...names),
      fc.constantFrom(...'[]{}()|\\"~;:-+=?\n'.split(''), 'to', 'end', 'a:', 'snappy:'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(scrap, fc.constantFrom(' ', ' ', '', '\n'))), (parts) =>
        expectSurvival(parts.flat().join('')),
      ),
      { ...SEEDED, numRuns: 2000 },
    );
  });

  test('on every primitive, with inputs of every kind', () => {
    for (const [index, name] of [
      ...new Set([...PRIMITIVES.values()].map((primitive) => primitive.names[0])),
    ].entries()) {
      const { usual, most } = PRIMITIVES.get(name).arity;
      const inputs = fc.array(value, { minLength: usual, maxLength: Math.min(most, usual + 1) });
      fc.assert(
        fc.property(inputs, (given) =>
          expectSurvival(`make "a [1] show runresult [(${name} ${given.join(' ')})]`),
        ),
        { seed: index, numRuns: usual === 0 ? 2 : 20 },
      );
    }
  });
});
