// Taking words, lists and arrays apart, and putting them together.
import { checkLength, List } from './list';
import { spend } from './meter';
import {
  areEqual,
  bad,
  initialOf,
  isWord,
  lettersOf,
  LogoArray,
  membersOf,
  newWord,
  toText,
  toWhole,
  type Value,
} from './values';

const SURROGATE = /[\ud800-\udfff]/;

/** Whether a UTF-16 unit is half of a letter, such as an emoji. */
const isHalf = (code: number): boolean => (code & 0xf800) === 0xd800;

/** A word's letters, in a form that can be indexed. Most words can stay as they are. */
function spelling(word: Value): string | string[] {
  const text = toText(word);
  spend(text.length);
  return SURROGATE.test(text) ? lettersOf(text) : text;
}

/** Lists stay as they are, and words become text. Neither may be empty. */
function nonEmpty(whole: Value): List | string {
  if (whole instanceof List ? whole.count === 0 : whole === '') throw bad(whole);
  return whole instanceof List ? whole : toText(whole);
}

export function first(whole: Value): Value {
  if (typeof whole === 'string' && whole.length > 0) {
    const code = whole.charCodeAt(0);
    return isHalf(code) ? whole.slice(0, 2) : String.fromCharCode(code);
  }
  if (whole instanceof LogoArray) return whole.origin;
  const parts = nonEmpty(whole);
  return typeof parts === 'string' ? first(parts) : parts.first;
}

export function last(whole: Value): Value {
  const parts = typeof whole === 'string' && whole.length > 0 ? whole : nonEmpty(whole);
  if (typeof parts !== 'string') return parts.last();
  const code = parts.charCodeAt(parts.length - 1);
  return isHalf(code) ? parts.slice(-2) : String.fromCharCode(code);
}

export function butFirst(whole: Value): Value {
  const parts = typeof whole === 'string' && whole.length > 0 ? whole : nonEmpty(whole);
  if (typeof parts !== 'string') return parts.butFirst();
  return parts.slice(isHalf(parts.charCodeAt(0)) ? 2 : 1);
}

export function butLast(whole: Value): Value {
  const parts = typeof whole === 'string' && whole.length > 0 ? whole : nonEmpty(whole);
  if (typeof parts !== 'string') return parts.butLast();
  return parts.slice(0, isHalf(parts.charCodeAt(parts.length - 1)) ? -2 : -1);
}

export function count(whole: Value): number {
  if (whole instanceof List) return whole.count;
  return whole instanceof LogoArray ? whole.items.length : spelling(whole).length;
}

export function item(index: Value, whole: Value): Value {
  if (whole instanceof LogoArray) return whole.items[whole.offsetOf(index)];
  if (whole instanceof List) return whole.at(toWhole(index, 1, whole.count) - 1);
  const letters = spelling(whole);
  return letters[toWhole(index, 1, letters.length) - 1];
}

/** From 0, or -1 if the thing is not there. */
export function indexIn(whole: Value, thing: Value): number {
  if (!(whole instanceof List)) return indexInMembers(membersOf(whole), thing);
  const { count: length } = whole;
  spend(length);
  const initial = initialOf(thing);
  let node = whole;
  for (let index = 0; index < length; index++, node = node.next as List) {
    if (initial !== 0 && node.initial !== initial) {
      if (node.initial < 0) node.initial = initialOf(node.first);
      if (node.initial !== 0 && node.initial !== initial) continue;
    }
    if (areEqual(thing, node.first)) return index;
  }
  return -1;
}

function indexInMembers(members: readonly Value[], thing: Value): number {
  return members.findIndex((member) => areEqual(thing, member));
}

export function joinTwo(a: Value, b: Value): string {
  return newWord(toText(a) + toText(b));
}

/** `blamed` is the input to complain of, if the thing is not one letter. */
export function toLetter(thing: Value, blamed: Value): string {
  if (!isWord(thing) || count(thing) !== 1) throw bad(blamed);
  return toText(thing);
}

export function withFirst(thing: Value, whole: Value): Value {
  return whole instanceof List ? whole.withFirst(thing) : joinTwo(toLetter(thing, whole), whole);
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
