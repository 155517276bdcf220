import { checkLength, List } from '../list';
import { spend } from '../meter';
import { reporter, type Topic } from '../primitive';
import { listOfItems } from '../quoting';
import { readLines } from '../reader';
import {
  areEqual,
  bad,
  beginsOtherwise,
  initialOf,
  isWord,
  lettersOf,
  LogoArray,
  membersOf,
  newWord,
  numberIn,
  toKey,
  toList,
  toText,
  toWhole,
  type Value,
} from '../values';

const SURROGATE = /[\ud800-\udfff]/;

/** A word's letters, in a form that can be indexed. Most words can stay as they are. */
function spelling(word: Value): string | string[] {
  const text = toText(word);
  spend(text.length);
  return SURROGATE.test(text) ? lettersOf(text) : text;
}

/** How many UTF-16 units the letter at one end of a word takes. */
function endWidth(text: string, at: number): number {
  if (text.length === 0) throw bad(text);
  return (text.charCodeAt(at) & 0xf800) === 0xd800 ? 2 : 1;
}

/** The letter at one end of a word, or null if it takes two units. */
function letterAt(text: string, at: number): string | null {
  if (text.length === 0) throw bad(text);
  const code = text.charCodeAt(at);
  return (code & 0xf800) === 0xd800 ? null : String.fromCharCode(code);
}

function nonEmpty(list: List): List {
  if (list.count === 0) throw bad(list);
  return list;
}

export function first(value: Value): Value {
  if (value instanceof List) return nonEmpty(value).first;
  if (value instanceof LogoArray) return value.origin;
  const text = toText(value);
  return letterAt(text, 0) ?? text.slice(0, 2);
}

function last(value: Value): Value {
  if (value instanceof List) return nonEmpty(value).last();
  const text = toText(value);
  return letterAt(text, text.length - 1) ?? text.slice(-2);
}

export function butFirst(value: Value): Value {
  if (value instanceof List) return nonEmpty(value).butFirst();
  const text = toText(value);
  return text.slice(endWidth(text, 0));
}

function butLast(value: Value): Value {
  if (value instanceof List) return nonEmpty(value).butLast();
  const text = toText(value);
  return text.slice(0, -endWidth(text, text.length - 1));
}

function count(value: Value): number {
  if (value instanceof List) return value.count;
  return value instanceof LogoArray ? value.items.length : spelling(value).length;
}

export function item(index: Value, whole: Value): Value {
  if (whole instanceof LogoArray)
    return whole.items[
      toWhole(index, whole.origin, whole.origin + whole.items.length - 1) - whole.origin
    ];
  if (whole instanceof List) return whole.at(toWhole(index, 1, whole.count) - 1);
  const letters = spelling(whole);
  return letters[toWhole(index, 1, letters.length) - 1];
}

function nth(position: number, whole: Value): Value {
  if (count(whole) < position) throw bad(whole);
  return item(position, whole);
}

/** From 0, or -1 if the thing is not there. */
export function indexIn(whole: Value, thing: Value): number {
  if (!(whole instanceof List))
    return membersOf(whole).findIndex((member) => areEqual(thing, member));
  spend(whole.count);
  const initial = initialOf(thing);
  let node: List | null = whole;
  for (let index = 0; node !== null && index < whole.count; index++, node = node.next)
    if (!beginsOtherwise(node.first, initial) && areEqual(thing, node.first)) return index;
  return -1;
}

function joinWords(words: readonly Value[]): string {
  let text = '';
  for (let at = 0; at < words.length; at++) text = newWord(text + toText(words[at]));
  return text;
}

/** Members put back together as a word, if they came from one, or else as a list. */
export function rebuilt(like: Value, members: readonly Value[]): Value {
  return isWord(like) ? newWord(members.map(toText).join('')) : List.of(members);
}

export function sentence(parts: readonly Value[]): List {
  checkLength(
    parts.reduce<number>((total, part) => total + (part instanceof List ? part.count : 1), 0),
  );
  // Growing a long list at its end is quick, and so is putting a little in front of one.
  const [head, tail] = parts;
  if (parts.length === 2 && head instanceof List && !(tail instanceof List))
    return head.withLast(tail);
  return parts.reduceRight<List>((rest, part) => {
    if (!(part instanceof List)) return rest.withFirst(part);
    return rest.count === 0 ? part : List.of(part.items(), rest);
  }, List.EMPTY);
}

function letter(value: Value, whole: Value): string {
  if (!isWord(value) || count(value) !== 1) throw bad(whole);
  return toText(value);
}

export function parseText(text: string): List {
  return listOfItems(readLines(text.replaceAll(';', '\\;'), '').flat());
}

export const WORDS_AND_LISTS: Topic = {
  title: 'Words and lists',
  primitives: [
    reporter(
      'word : a b ...',
      'Joins words into one.',
      'print word "sun "flower → sunflower',
      (_, ...words) =>
        words.length === 2 ? newWord(toText(words[0]) + toText(words[1])) : joinWords(words),
    ),
    reporter(
      'list : a b ...',
      'A list of the inputs. Braces do the same: {a b}.',
      'show list 1 [2] → [1 [2]]',
      (_, ...items) => List.of(items),
    ),
    reporter(
      'sentence | se : a b ...',
      'Joins words and lists into one flat list.',
      'show sentence 1 [2 3] → [1 2 3]',
      (_, ...parts) => sentence(parts),
    ),
    reporter(
      'fput : thing list',
      'The list with a new first item.',
      'show fput 1 [2] → [1 2]',
      (_, thing, list) =>
        list instanceof List ? list.withFirst(thing) : joinWords([letter(thing, list), list]),
    ),
    reporter(
      'lput : thing list',
      'The list with a new last item.',
      'show lput 1 [2] → [2 1]',
      (_, thing, list) =>
        list instanceof List ? list.withLast(thing) : joinWords([list, letter(thing, list)]),
    ),
    reporter(
      'combine : thing whole',
      'fput for a list, and word for a word.',
      'print combine "a "b → ab',
      (_, thing, whole) =>
        whole instanceof List ? whole.withFirst(thing) : joinWords([thing, whole]),
    ),
    reporter('empty', 'The empty word.', 'print emptyp empty → true', () => ''),
    reporter('emptylist', 'The empty list.', 'show emptylist → []', () => List.EMPTY),
    reporter('first : whole', 'The first item or letter.', 'print first [a b c] → a', (_, whole) =>
      first(whole),
    ),
    reporter(
      'second : whole',
      'The second item or letter.',
      'print second [a b c] → b',
      (_, whole) => nth(2, whole),
    ),
    reporter('third : whole', 'The third item or letter.', 'print third "cat → t', (_, whole) =>
      nth(3, whole),
    ),
    reporter('last : whole', 'The last item or letter.', 'print last [a b c] → c', (_, whole) =>
      last(whole),
    ),
    reporter(
      'butfirst | bf : whole',
      'All but the first.',
      'show butfirst [a b c] → [b c]',
      (_, whole) => butFirst(whole),
    ),
    reporter('butlast | bl : whole', 'All but the last.', 'print butlast "cats → cat', (_, whole) =>
      butLast(whole),
    ),
    reporter('firsts : list', 'The first of each item.', 'show firsts [ab cd] → [a c]', (_, list) =>
      List.of(toList(list).items().map(first)),
    ),
    reporter(
      'butfirsts | bfs : list',
      'The butfirst of each item.',
      'show butfirsts [ab cd] → [b d]',
      (_, list) => List.of(toList(list).items().map(butFirst)),
    ),
    reporter(
      'item : n whole',
      'The nth item or letter, counting from 1.',
      'print item 2 [a b c] → b',
      (_, index, whole) => item(index, whole),
    ),
    reporter('count : whole', 'How many items or letters.', 'print count "cat → 3', (_, whole) =>
      count(whole),
    ),
    reporter(
      'pick : whole',
      'One item or letter, at random.',
      'print pick [a a] → a',
      ({ machine }, whole) => {
        if (count(whole) === 0) throw bad(whole);
        return item(
          (whole instanceof LogoArray ? whole.origin : 1) +
            Math.floor(machine.random() * count(whole)),
          whole,
        );
      },
    ),
    reporter(
      'reverse : whole',
      'The items or letters, backwards.',
      'print reverse "stop → pots',
      (_, whole) => rebuilt(whole, membersOf(whole).toReversed()),
    ),
    reporter(
      'remove | without : thing whole',
      'The list or word without that thing.',
      'show without 2 [1 2 3] → [1 3]',
      (_, thing, whole) =>
        rebuilt(
          whole,
          membersOf(whole).filter((member) => !areEqual(member, thing)),
        ),
    ),
    reporter(
      'remdup : whole',
      'Without repeats, keeping the last of each.',
      'show remdup [a b a] → [b a]',
      (_, whole) => {
        const kept: Value[] = [];
        const words = new Set<string | number>();
        const others: Value[] = [];
        for (const member of membersOf(whole).toReversed()) {
          const isNew = isWord(member)
            ? words.size < words.add(wordIdentity(member)).size
            : indexIn(List.of(others), member) < 0 && others.push(member) > 0;
          if (isNew) kept.push(member);
        }
        return rebuilt(whole, kept.reverse());
      },
    ),
    reporter(
      'member : thing whole',
      'The rest, from where the thing first is.',
      'show member "b [a b c] → [b c]',
      (_, thing, whole) => {
        const index = indexIn(whole, thing);
        return rebuilt(whole, index < 0 ? [] : membersOf(whole).slice(index));
      },
    ),
    reporter('uppercase : word', 'In capitals.', 'print uppercase "Logo → LOGO', (_, word) =>
      newWord(toText(word).toUpperCase()),
    ),
    reporter('lowercase : word', 'In small letters.', 'print lowercase "Logo → logo', (_, word) =>
      newWord(toText(word).toLowerCase()),
    ),
    reporter(
      'ascii | rawascii : letter',
      "A letter's code number.",
      'print ascii "A → 65',
      (_, word) => letter(word, word).codePointAt(0) ?? 0,
    ),
    reporter('char : code', 'The letter with this code number.', 'print char 98 → b', (_, code) =>
      String.fromCodePoint(toWhole(code, 0, 0x10ffff)),
    ),
    reporter(
      'quoted : thing',
      'A word with a quote in front, ready to be run.',
      'print quoted "a → "a',
      (_, thing) => (isWord(thing) ? joinWords(['"', thing]) : thing),
    ),
    reporter(
      'parse : word',
      'Reads a word as a list.',
      'show parse "|a [b c]| → [a [b c]]',
      (_, word) => parseText(toText(word)),
    ),
  ],
};

/** The same for any two words that `=` calls equal. */
function wordIdentity(word: Value): string | number {
  const number = numberIn(word);
  return Number.isNaN(number) ? toKey(word) : number;
}
