// Reading what a program prints: where the racers are, and who it says won.
import type { Rules } from '../race/rules';

/** "The red turtle" and "turtle 2" are shapes on the screen, and could be either racer. */
const TURTLE = String.raw`(?<!(?:red|green|blue|brown|black|gr[ae]y|white|orange|yellow|pink|purple|first|second|top|bottom|hare|rabbit) )turtle(?! ?#?\d)`;
/** A clause with one of these does not state this race's result. */
const HEDGE =
  /n['’]t\b|\b(not|no|never|nobody|neither|almost|nearly|if|next time|last time|both|thought|[cw]ould|should|will|might|for now|so far|bet|guessed|predicted)\b/i;
const ALSO_CALLED: readonly (readonly [RegExp, string])[] = [
  [/tortoise|turtle/i, `tort[a-z]*|${TURTLE}|🐢`],
  [/hare|rabbit/i, String.raw`hare|rabbit|bunny|🐇|🐰`],
];
/** The name after one of these belongs to it, comma or not. */
const PRAISE = /\b(congratulations|congrats|well done),/gi;
/** A line with more upright bars than this has one between every two squares. */
const MOST_BORDERS = 8;
const LONGEST_LINE = 2000;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

export interface Announcement {
  readonly winners: readonly number[];
  readonly saysTie: boolean;
  /** Every racer that it mentions at all. */
  readonly named: readonly number[];
}

export class Vocabulary {
  private readonly initials: string[];
  /** By lane, a pattern for the racer's name. */
  private readonly names: string[];
  private readonly anyName: RegExp;
  private readonly wholeNames: RegExp[];
  private readonly marks: RegExp[];

  constructor({ racers }: Rules) {
    this.initials = racers.map(({ name }) => Array.from(name)[0].toUpperCase());
    const spellings = racers.map(({ name }) =>
      [
        escaped(name),
        ...ALSO_CALLED.filter(([like]) => like.test(name)).map(([, others]) => others),
      ].join('|'),
    );
    this.names = spellings.map(
      (words, lane) => `(?<![a-z'’])(?:${words}|${escaped(this.initials[lane])})(?![a-z])`,
    );
    this.anyName = new RegExp(this.names.join('|'), 'giu');
    this.wholeNames = this.names.map((name) => new RegExp(`^${name}$`, 'iu'));
    // A letter on a track stands alone, or beside another racer's.
    const others = `[^\\P{L}${this.initials.filter((letter) => /\p{L}/u.test(letter)).join('')}]`;
    this.marks = spellings.map((words, lane) => {
      const pictures = words.match(/\p{Extended_Pictographic}/gu) ?? [];
      return new RegExp(
        [`(?<!${others})${escaped(this.initials[lane])}(?!${others})`, ...pictures].join('|'),
        'u',
      );
    });
  }

  /** The numbers in a line that could be positions, each under a name that the next line would share. */
  readingsIn(fullLine: string): [channel: string, value: number][] {
    const line = fullLine.slice(0, LONGEST_LINE);
    return [...this.columnsIn(line), ...this.numbersIn(line)];
  }

  private columnsIn(labelled: string): [string, number][] {
    const line = labelled.replace(/^\s*\p{L} ?: /u, '');
    const firstMark = Math.min(
      ...this.marks.map((mark) => line.search(mark)).filter((at) => at >= 0),
    );
    if (firstMark === Infinity) return [];
    const hasCellWalls = line.split('|').length > MOST_BORDERS;
    const labels = hasCellWalls ? /^(?:.*:|\D{0,12}\d+)/ : /^(?:.*[:|]|\D{0,12}\d+)/;
    const label = labels.exec(line.slice(0, firstMark))?.[0] ?? '';
    const track = line.slice(label.length);
    return this.marks.flatMap((mark, lane): [string, number][] => {
      const before = track.slice(0, track.search(mark));
      // In "T wins" the letter is a name, not a place on a track.
      const isProse = before === '' && /^\S+ \p{L}{2}/u.test(track);
      return mark.test(track) &&
        !isProse &&
        !/\p{L}{2}.*\p{Ll}/u.test(before.replace(/(\p{L})\1+/gu, ''))
        ? [[`track ${lane}`, Array.from(before).length]]
        : [];
    });
  }

  private numbersIn(line: string): [string, number][] {
    const mentions = [...line.matchAll(this.anyName)];
    return mentions.flatMap(({ 0: name, index }, at): [string, number][] => {
      const numbers = line
        .slice(index + name.length, mentions[at + 1]?.index)
        .match(/(?<!-)-?\d+/g);
      const lane = this.wholeNames.findIndex((whole) => whole.test(name));
      return numbers
        ? [
            [`first ${lane}`, Number(numbers[0])],
            [`last ${lane}`, Number(numbers.at(-1))],
          ]
        : [];
    });
  }

  announcementIn(lines: readonly string[]): Announcement {
    const lanes = [...this.names.keys()];
    const clauses = lines.flatMap((line) =>
      line
        .slice(0, LONGEST_LINE)
        .replace(PRAISE, 'congratulations ')
        .split(/[.!?;,]+|\b(?:but|while|so)\b/i),
    );
    const says = (clause: string, pattern: string): boolean =>
      !HEDGE.test(clause) && new RegExp(pattern, 'iu').test(clause);
    const between = `(?:(?!${this.names.join('|')}).){0,25}?`;
    const anyone = `(?:${this.names.join('|')})`;
    const isShared = (clause: string): boolean =>
      says(clause, `${anyone} (and|&) (the )?${anyone} (win|won|are)\\b`);
    // A clause with a name on each side of "winner", or a score, could mean either racer.
    const winnersIn = (clause: string): number[] => {
      const found = lanes.filter(
        (lane) =>
          says(
            clause,
            `${this.names[lane]}${between}\\b(wins?|won|winner|victor\\w*|champion|beats?|defeat(s|ed)|triumph\\w*|first)\\b(?! by the| against the)(?!\\W*\\d+\\W*$)`,
          ) ||
          says(
            clause,
            `\\b(winner|victory|win|won by|champion|go(es)? to|awarded to|congratulations)\\b${between}${this.names[lane]}`,
          ),
      );
      return found.length === 1 && !/\b(beaten|defeated by)\b/i.test(clause) && !isShared(clause)
        ? found
        : [];
    };
    const losers = lanes.filter((lane) =>
      clauses.some((clause) =>
        says(clause, `${this.names[lane]}${between}\\b(lost|loses?|(was|is) (beaten|defeated))\\b`),
      ),
    );
    const winners = [...new Set(clauses.flatMap(winnersIn))];
    return {
      winners:
        winners.length === 0 && losers.length === 1 && lanes.length === 2
          ? [1 - losers[0]]
          : winners,
      saysTie:
        clauses.some(isShared) ||
        lines.some((line) =>
          /\b(tie[ds]?|drawn?|dead.?heat|same time|both|nobody|no.?one|no winner|neither|stalemate)\b/i.test(
            line,
          ),
        ),
      named: lanes.filter((lane) =>
        lines.some((line) => new RegExp(this.names[lane], 'iu').test(line)),
      ),
    };
  }
}

/** A message without its numbers, to compare with another race's. */
export function gistOf(line: string): string {
  return line
    .replace(/-?[\d.]*\d/g, '#')
    .replace(/\s+/g, ' ')
    .trim();
}
