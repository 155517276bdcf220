import { expect, test } from 'vitest';
import { play } from '../../support/python';

const printed = (source, script) =>
  play(source, script)
    .events.flatMap(([kind, text]) => (kind === 'print' ? text : []))
    .join('');

test('a seed gives the numbers that CPython gives', () => {
  const source = `from random import *
seed(42); cards = [1, 2, 3, 4]; shuffle(cards)
print(cards, randint(1, 10), random(), choice("abc"))`;
  expect(printed(source)).toBe('[3, 2, 4, 1] 4 0.22321073814882275 c\n');
});

test('a seed from the clock lasts while a run is answered, and differs in the next run', () => {
  const source = 'import random, time\nrandom.seed(time.time())\nprint(random.random())';
  const [first, again, next] = ['one', 'one', 'two'].map((seed) => printed(source, { seed }));
  expect(again).toBe(first);
  expect(next).not.toBe(first);
});

test('a rerun is not changed by what the first run overwrote, or was warned of', () => {
  const source = 'import time\ntime.sleep(1)\ntime.sleep = 1\nprint("\\d")';
  expect(play(source)).toEqual(play(source));
});

test('a line that is printed in pieces is seen whole', () => {
  expect(play('for c in "T.H": print(c, end="")\nprint()').events).toEqual([['print', 'T.H\n']]);
});

test.each([
  ['import racers', 'unsupported'],
  ['import sys; sys.stdout.buffer', 'unsupported'],
  ['import ctypes; ctypes.windll', 'unsupported'],
  ['import Turtle', 'crashed'],
  ['import sys; sys.exti()', 'crashed'],
  ['def f(): f()\nf()', 'crashed'],
  ['import os; os._exit(0)', 'ended'],
  ['import turtle; t = turtle.Turtle(); turtle.bye(); t.fd(1); 1 / 0', 'ended'],
])('%s counts as %s', (source, kind) => {
  expect(play(source).ending.kind).toBe(kind);
});
