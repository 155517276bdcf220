import { faultAt, type Line, quoted, textOf } from './lines';

export type Role = 'racer' | 'move' | 'chance' | 'steps' | 'direction';

export interface Header {
  readonly line: Line;
  /** Each role's column; or, where only spaces part the titles, just a number giving its order. */
  readonly places: Partial<Record<Role, number>>;
  /** What the title of the chance column says that a bare number is. */
  readonly unit: 'roll' | 'weight' | 'chance';
}

const ROLL = /\b(?:rolls?|die|dice|d\d+|random|range|i)\b/i;
const WEIGHT = /\b(?:weights?|faces)\b/i;

/** The surest clues come first: "Move" names the move unless "Move type" already does. */
const CLUES: readonly (readonly [Role, RegExp])[] = [
  ['chance', /%(?: of (?:the )?time)?|\b(?:percent\w*|prob\w*|chances?)(?: of move)?\b/i],
  [
    'racer',
    /\b(?:animal|racer|player|runner|contender|contestant|competitor|character|creature)s?\b/i,
  ],
  ['move', /\b(?:move(?:ment)?[ _-]?(?:type|name)|(?:type|kind|name) of move(?:ment)?)\b/i],
  ['steps', /\b(?:actual[ _]?move(?:ment)?|steps?|squares|spaces|distance|displacement)\b/i],
  ['chance', ROLL],
  ['chance', WEIGHT],
  ['chance', /\b(?:odds|likelihood|frequency|pct|how often|time|p)\b/i],
  ['direction', /\bdirection\b/i],
  ['steps', /\b(?:result|effect|outcome|change|position|amount|how far)\b/i],
  ['move', /\b(?:action|type|event)\b/i],
  ['move', /\bmoves?\b/i],
  ['steps', /\b(?:moves?|movement)\b/i],
  ['move', /\b(?:movement|description)\b/i],
  ['racer', /\b(?:name|who)\b/i],
  ['move', /\bname\b/i],
];

/** Words in the title of a column that holds only part of a figure. */
const PARTIAL =
  /\b(?:(?:min|max)(?:imum)?|(?:low|high)(?:est)?|from|to$|forwards?|back(?:wards?)?|left|right)\b/i;

/** One column's title: "Hare steps" has the role of steps, the clue "steps" and the name "Hare". */
export interface Title {
  readonly role: Role | null;
  readonly clue: string;
  /** Empty unless the rest of the title could be a racer's name. */
  readonly name: string;
}

export function readTitle(title: string): Title {
  const words = inWords(title);
  const [role = null, pattern] = CLUES.find(([, clue]) => clue.test(words)) ?? [];
  const clue = pattern?.exec(words)?.[0] ?? '';
  const rest = words
    .replace(clue, '')
    .replace(/['’]s\b|[():]/g, '')
    .trim();
  const isName = !PARTIAL.test(rest) && !CLUES.some(([, other]) => other.test(rest));
  return { role, clue: clue.toLowerCase(), name: isName ? rest : '' };
}

export function holdsFigures(line: Line): boolean {
  return line.cells.some((cell) => /^[^\p{L}]*\d[^\p{L}]*$|\d ?%/u.test(cell));
}

export function readHeader(line: Line): Header | null {
  if (holdsFigures(line)) return null;
  const isSpaced = line.cells.length === 1;
  const titles = line.cells.map((cell) =>
    /cumulative/i.test(cell) && !isSpaced ? '' : inWords(cell),
  );
  const places: Header['places'] = {};
  let unit: Header['unit'] = 'chance';
  for (const [role, clue] of CLUES) {
    const column = role in places ? -1 : titles.findIndex((title) => clue.test(title));
    if (column < 0) continue;
    places[role] = isSpaced ? titles[0].search(clue) : column;
    titles[column] = isSpaced ? titles[0].replace(clue, (words) => ' '.repeat(words.length)) : '';
    if (clue === ROLL) unit = 'roll';
    if (clue === WEIGHT) unit = 'weight';
  }
  // In "Racer, Chance, Move", the move is the distance.
  if (
    !isSpaced &&
    places.steps === undefined &&
    (places.move ?? -1) > (places.chance ?? Infinity)
  ) {
    places.steps = places.move;
    delete places.move;
  }
  const found = Object.keys(places).length;
  const otherWords = isSpaced ? (titles[0].match(/\p{L}+/gu) ?? []).length : 0;
  const isHeader = found >= 2 && otherWords < found && ('chance' in places || found > 2);
  return isHeader && !(isSpaced && /\d{2}|\.$/.test(textOf(line))) ? { line, places, unit } : null;
}

/** Of "Min steps" and "Max steps" only one would be read. */
export function checkWholeColumns({ line, places }: Header): void {
  const parts = line.cells.filter((title) => PARTIAL.test(title));
  const isRead = [places.chance, places.steps].some((column = -1) =>
    parts.includes(line.cells[column]),
  );
  if (parts.length < 2 || !isRead || 'direction' in places) return;
  throw faultAt(
    line,
    `${quoted(parts[0])} and ${quoted(parts[1])} need to be one column, with entries like "1 to 3" or "2 back".`,
  );
}

function inWords(title: string): string {
  return title.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
}

export function comesBefore(header: Header | null, first: Role, second: Role): boolean {
  return (header?.places[first] ?? Infinity) < (header?.places[second] ?? -Infinity);
}
