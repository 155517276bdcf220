import { CHANCE_PATTERNS } from './chances';
import { comesBefore, type Header } from './header';
import { type Line, plainDashes } from './lines';
import {
  BARE_AMOUNT,
  isFiller,
  STEP_AFTER_NUMBER,
  STEP_PATTERNS,
  withNumberWordsMarked,
} from './steps';

/** A line's text, sorted by what each part is for. */
export interface Phrases {
  readonly chance?: string;
  readonly steps?: string;
  readonly racer?: string;
  /** The move's name, perhaps with the racer's in front. */
  readonly labels: readonly string[];
  /** Text that is none of those. */
  readonly extras: readonly string[];
}

interface Span {
  readonly start: number;
  readonly end: number;
}

/** A phrase starts and ends at a word's edge, so the digits in "R2D2" or "=1+1" are not one. */
const phrase = (pattern: string): RegExp =>
  new RegExp(
    String.raw`(?<=^|[\s(:;|"]|[^\d],)(?:${pattern})(?=$|[\s):;|"]|[.,](?!\d)|(?<=%),)`,
    'gi',
  );
const CHANCES = CHANCE_PATTERNS.map(phrase);
const STEPS = STEP_PATTERNS.map(phrase);
const AFTER_NUMBER = phrase(STEP_AFTER_NUMBER);
const BARE = phrase(BARE_AMOUNT);
const BREAK = /\t|[:;,|](?: |$)|(?:^| )(?:[-–—=→]|[-=]>|\.{2,})(?: |$)/;

/** Finds the chance and the step by how they look, wherever in the line they are. */
export function findPhrases(line: Line, header: Header | null): Phrases {
  const text = line.cells.join('\t');
  const plain = withNumberWordsMarked(plainDashes(text));
  const stepsFirst = comesBefore(header, 'steps', 'chance');
  let chance = findSpan(plain, CHANCES);
  // A move's name may hold step words too ("Stay put"), so look past the chance first.
  const pastChance = chance && !stepsFirst ? blank(plain, { start: 0, end: chance.end }) : '';
  let steps = findSpan(pastChance, STEPS);
  if (!steps && chance) steps = findSpan(pastChance, [BARE]);
  if (!chance && !stepsFirst) steps = findSpan(plain, [AFTER_NUMBER]);
  steps ??= findSpan(blank(plain, chance), STEPS);

  const bare = spansOf(blank(blank(plain, chance), steps), BARE);
  const beside = (other: Span): Span | undefined =>
    bare.find((span) => isFiller(between(text, span, other)));
  if (chance) steps ??= beside(chance);
  else if (steps) {
    chance = beside(steps);
    // In running text, such as "70 squares 100 times", a later bare number is not a chance.
    if (chance && chance.start > steps.start && !header && line.cells.length === 1)
      chance = undefined;
  } else if (bare.length >= 2) {
    const [first, second] = bare.slice(-2);
    const arePaired = !/\p{L}/u.test(between(text, first, second)) || header !== null;
    if (arePaired) [chance, steps] = stepsFirst ? [second, first] : [first, second];
  }
  // "20% slips 2" keeps its verb, and "20% - 2" its dash, since either may give the direction.
  if (chance && steps && chance.end < steps.start) {
    const lead = /(?:\b(?:slips|slides|falls)|^ -) $/i.exec(between(plain, chance, steps));
    const isDashed = plain.slice(0, chance.start).includes(' - ');
    if (lead && (lead[0] !== ' - ' || (!isDashed && /^\d+$/.test(plain.slice(steps.start))))) {
      steps = { start: chance.end + lead.index, end: steps.end };
    }
  }
  return {
    chance: chance && text.slice(chance.start, chance.end),
    steps: steps && text.slice(steps.start, steps.end).trim(),
    ...findNames(
      line,
      header,
      [chance, steps].filter((span) => span !== undefined),
    ),
  };
}

function findNames(
  line: Line,
  header: Header | null,
  spans: readonly Span[],
): Pick<Phrases, 'racer' | 'labels' | 'extras'> {
  const text = line.cells.join('\t');
  const isDelimited = line.cells.length > 1;
  const [first = { start: text.length, end: text.length }, last = first] = spans.toSorted(
    (a, b) => a.start - b.start,
  );
  const pieces = (part: string): string[] =>
    part
      .split(isDelimited ? '\t' : BREAK)
      .map((piece) => piece.trim().replace(/^"(.*)"$/, '$1'))
      .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  const said = (part: string): string[] =>
    pieces(part.replace(/^[ )]*(?:chance(?: of| to)?|of the time)?[ ).]*|\($/gi, '')).filter(
      (piece) => !isFiller(piece) || /^\p{Lu}$/u.test(piece),
    );
  const before = pieces(
    text.slice(0, first.start).replace(/\(? ?(?:\b(?:with )?(?:probability|chance):? )?$/i, ''),
  );
  const leading = [...before, ...said(between(text, first, last))];
  const trailing = said(text.slice(last.end));
  const namesTrail =
    leading.length === 0 ||
    (['racer', 'move'] as const).some(
      (role) => comesBefore(header, 'chance', role) && comesBefore(header, 'steps', role),
    );
  const names = namesTrail ? [...leading, ...trailing] : leading;
  const isNumber = (piece: string): boolean => /^[\d\s.,%/–-]+$/.test(piece);
  const extras = [...names.filter(isNumber), ...(namesTrail ? [] : trailing)];
  let labels = names.filter((piece) => !isNumber(piece));
  if (comesBefore(header, 'move', 'racer')) {
    const areNeighbours = (['chance', 'steps'] as const).every(
      (role) => comesBefore(header, 'move', role) === comesBefore(header, 'racer', role),
    );
    const needsSplit = labels.length === 1 && !isDelimited && areNeighbours;
    labels = (needsSplit ? labels[0].split(/ (?=\S+$)/) : labels).toReversed();
  }
  if (!isDelimited || labels.length < 2) return { labels, extras };
  return { racer: labels[0], labels: [labels[1]], extras: [...labels.slice(2), ...extras] };
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

function findSpan(text: string, patterns: readonly RegExp[]): Span | undefined {
  for (const pattern of patterns) {
    const [span] = spansOf(text, pattern);
    if (span) return span;
  }
  return undefined;
}

/** Hides a span, leaving everything else in its place. */
function blank(text: string, span: Span | undefined): string {
  if (!span) return text;
  return text.slice(0, span.start) + '\t'.repeat(span.end - span.start) + text.slice(span.end);
}

function between(text: string, a: Span, b: Span): string {
  return text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
}
