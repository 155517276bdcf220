import { isFull, type Scale } from './dice';
import { faultAt, type Line, quoted, textOf } from './lines';
import type { Outline } from './outline';
import type { Row } from './rows';
import { isFiller } from './steps';

/** A racer's name with its rows, whose labels now name only the move. */
export interface Owner {
  readonly name: string;
  readonly rows: Row[];
}

const LONGEST_NAME = 4;
/** Where only spaces part the columns, these words help to find where a name ends. */
const STARTS_A_NAME = /^(?:the|mr|mrs|ms|dr)\.?$/i;
const STARTS_A_MOVE = /^(?:fast|slow|big|small|little|long|short|quick|very|move)$/i;
const CLASSIC_RACER = /^(?:tortoise|hare|turtle|rabbit)$/i;

/** Decides whose each row is. Also gives the lines that turned out to be racers' headings. */
export function findOwners(
  table: Outline,
  scale: Scale,
  notes: string[],
): { owners: Owner[]; headings: Set<Line> } {
  const headings = findHeadings(table, scale);
  const isNamed = table.rows[0].racer !== undefined || headings.size > 0;
  const rows = isNamed
    ? table.rows.map((row, index) => underHeading(row, headings.get(index)))
    : (namedOnEveryRow(table.rows, scale, notes) ?? namedOnce(table.rows, scale, notes));

  const owners = new Map<string, Owner>();
  let name = '';
  for (const row of rows) {
    name = row.racer ?? name;
    const owner = owners.get(name.toLowerCase()) ?? { name, rows: [] };
    owners.set(name.toLowerCase(), owner);
    owner.rows.push(row);
  }
  return { owners: [...owners.values()], headings: new Set(headings.values()) };
}

function findHeadings({ rows, asides }: Outline, scale: Scale): Map<number, Line> {
  const headings = new Map<number, Line>();
  for (const { line, nextRow } of asides) {
    const needsName = nextRow < rows.length && rows[nextRow].racer === undefined;
    const name = nameInHeading(line);
    const isShort = name !== '' && name.split(' ').length <= LONGEST_NAME;
    // "of the time" is the end of a title that did not fit on its line.
    const isName =
      isShort && !/^(?:sub)?total/i.test(name) && !(name.includes(' ') && isFiller(name));
    if (needsName && isName) headings.set(nextRow, line);
  }
  // One short line above everything is a title, and one only further down is a remark.
  if (rows[0].racer === undefined)
    return headings.has(0) && headings.size > 1 ? headings : new Map();
  // Beside a column of names, a line is a heading only where the racer above it is complete.
  let start = 0;
  rows.forEach((row, index) => {
    if (!isFull(rows.slice(start, index), scale, row)) headings.delete(index);
    if (headings.has(index) || (row.racer ?? rows[start].racer) !== rows[start].racer)
      start = index;
  });
  return headings;
}

function nameInHeading(line: Line): string {
  return textOf(line)
    .replace(/^[=-]{2,} ?| ?[=-]{2,}$|:$/g, '')
    .replace(/ \(rolls? [^()]*\)$/i, '')
    .replace(/^(?:(?:moves )?for (?:the )?|(?:racer|animal): )|(?:['’]s)? move(?:s|ments?)?$/gi, '')
    .replace(/^\[(.+)\]$/, '$1')
    .trim();
}

function underHeading(row: Row, heading: Line | undefined): Row {
  return heading ? { ...row, racer: nameInHeading(heading) } : row;
}

/** "Hare Sleep", "Hare Hop": the fewest leading words that tell the racers apart name them. */
function namedOnEveryRow(rows: readonly Row[], scale: Scale, notes: string[]): Row[] | null {
  for (let length = 1; length <= LONGEST_NAME; length++) {
    const groups = new Map<string, Row[]>();
    for (const row of rows) {
      const key = wordsOf(row).slice(0, length).join(' ').toLowerCase();
      groups.set(key, [...(groups.get(key) ?? []), row]);
    }
    const lists = [...groups.values()];
    if (lists.length === 1 && !isFull(rows.slice(0, -1), scale, rows.at(-1))) {
      return withName(rows, nameLength(rows, length), notes);
    }
    if (lists.length === 1) continue;
    const isRepeated = lists[0].length > 1 && lists[0].includes(rows[1]);
    if (!isRepeated && !lists.every((list) => isFull(list, scale))) return null;
    if (!isRepeated && scale === 'roll' && lists.some((list) => list.length === 1)) return null;
    return lists.flatMap((list) => withName(list, nameLength(list, length), notes));
  }
  return null;
}

/** "Hare Sleep", "Hop": a new racer starts where the last one's chances are used up. */
function namedOnce(rows: readonly Row[], scale: Scale, notes: string[]): Row[] {
  let start = 0;
  return rows.map((row, index) => {
    const isClassic = CLASSIC_RACER.test(wordsOf(row)[0] ?? '');
    if (index > 0 && !isClassic && !isFull(rows.slice(start, index), scale, row)) return row;
    // A lone word, with other words below it, is a move's name and not a racer's.
    const hasMoveBelow = (rows[index + 1]?.labels.length ?? 0) > 0 && !isFull([row], scale);
    if (wordsOf(row).length === 1 && !isClassic && hasMoveBelow) throw namelessFault(row.line);
    start = index;
    return withName([row], nameLength([row], 1), notes)[0];
  });
}

function nameLength(rows: readonly Row[], least: number): number {
  const { labels } = rows[0];
  const words = wordsOf(rows[0]);
  const isShared = (index: number): boolean =>
    rows.every((row) => wordsOf(row)[index]?.toLowerCase() === words[index]?.toLowerCase());
  const beforeGap = labels.length > 1 ? labels[0].split(' ').length : 0;
  const hasSameGap = rows.every((row) => row.labels[0]?.toLowerCase() === labels[0]?.toLowerCase());
  if (CLASSIC_RACER.test(words[least - 1] ?? '')) return least;
  if (beforeGap >= least && hasSameGap) return beforeGap;
  let length = least;
  while (length < words.length - 1 && isShared(length) && !STARTS_A_MOVE.test(words[length])) {
    const isPartOfName =
      STARTS_A_NAME.test(words[length - 1]) || STARTS_A_MOVE.test(words[length + 1]);
    if (rows.length === 1 && !isPartOfName) break;
    length++;
  }
  return length;
}

function withName(rows: readonly Row[], length: number, notes: string[]): Row[] {
  const { line } = rows[0];
  const words = wordsOf(rows[0]);
  const racer = words.slice(0, length).join(' ');
  if (racer === '' || (length === 1 && /^(?:fast|slow)$/i.test(racer) && rows.length === 1)) {
    throw namelessFault(line);
  }
  const isGuess = length > 1 || (rows.length === 1 && !CLASSIC_RACER.test(racer));
  if (isGuess) notes.push(`Line ${line.number}: read ${quoted(racer)} as a racer's name.`);
  return rows.map((row) => ({ ...row, racer, labels: wordsOf(row).slice(length) }));
}

function namelessFault(line: Line): Error {
  return faultAt(line, "whose move is this? Put the racer's name at the start of the line.");
}

function wordsOf(row: Row): string[] {
  return row.labels.flatMap((label) => label.split(' '));
}
