import Papa from 'papaparse';
import { InputError } from '../../input-error';
import { withoutLatex } from './latex';

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  /** Just one where only spaces part the columns; a wide gap is then kept as a tab. */
  readonly cells: readonly string[];
  /** Whether the line was too long, so that `cells` has only its beginning. */
  readonly isCut?: boolean;
}

/** These bound all later work, so that no pattern is ever run on a huge text. */
const MOST_LINES = 2000;
export const LONGEST_LINE = 600;
const LONGEST_CELL = 120;
const TALLEST_CELL = 6;

/** The comma comes last because it also turns up inside numbers and sentences. */
const SEPARATORS = ['\t', '|', ';', ','];
const LEADING_MARKS =
  /^(?: *(?:\/\*+|\/\/+|#+(?!\d)|\*+|[•◦▪●‣·\uf0a7\uf0b7]|o(?=\t)|-+(?=\p{L})|(?:[-–—+>]+|\d{1,2}[.)])(?= )))+/u;

/** The lines that say something, without comment marks, bullets, rulers or quoting. */
export function splitLines(text: string): Line[] {
  const texts = withoutLatex(text.split(/\r\n|[\r\n\u2028\u2029]/));
  const garbled = texts.findIndex((line) => line.includes('\0') || line.includes('\ufffd'));
  if (garbled >= 0) {
    throw new InputError(
      `Line ${garbled + 1}: this is not UTF-8 text. ` +
        'Save the file as UTF-8 (in Excel, "CSV UTF-8"), or copy and paste the table.',
    );
  }
  const kept: { number: number; text: string }[] = [];
  for (let index = 0; index < texts.length; index++) {
    if (!/[\p{L}\p{N}]/u.test(texts[index])) continue;
    const height = rowHeight(texts.slice(index, index + TALLEST_CELL));
    const row = clean(texts.slice(index, index + height).join(' '));
    if (!/^(?:sep=.|```\w*)$/i.test(row)) kept.push({ number: index + 1, text: row });
    if (kept.length > MOST_LINES) {
      throw new InputError(`This is over ${MOST_LINES} lines long. Copy just the table of moves.`);
    }
    index += height - 1;
  }
  const separator = chooseSeparator(kept.map((line) => line.text));
  return kept
    .map((line) => shortened(line.number, splitCells(line.text, separator)))
    .filter((line) => textOf(line) !== '');
}

export function textOf(line: Line): string {
  return line.cells.join(' ').replace(/\s+/g, ' ').trim();
}

export function quoted(text: string): string {
  const plain = text.replace(/\s+/g, ' ').trim();
  return `"${plain.length > 50 ? `${plain.slice(0, 50)}…` : plain}"`;
}

export function faultAt(line: Line, cause: string): InputError {
  return new InputError(`Line ${line.number}: ${cause}`);
}

/** One character for one, so that a place found in the result is the same place in the text. */
export function plainDashes(text: string): string {
  return text.replace(/[‐-―−]/g, '-');
}

/** A spreadsheet's quoted cell may run over several lines. */
function rowHeight(texts: readonly string[]): number {
  const hasLoneQuote = (text: string): boolean => text.split('"').length % 2 === 0;
  if (!/(?:^\ufeff?|[\t;,])"[^"\s;,]/.test(texts[0]) || !hasLoneQuote(texts[0])) return 1;
  return texts.slice(1).findIndex(hasLoneQuote) + 2;
}

function clean(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff\u00ad\u200e\u200f]/g, '')
    .replace(/<\/t[dh]>\s*(?=<t[dh]\b)/gi, '\t')
    .replace(/<\/?(?:t[dhr]|table|tbody|thead)\b[^<>]{0,200}>/gi, '')
    .replace(/&(?:minus|ndash|#8722);/gi, '-')
    .replace(/&nbsp;|<br ?\/?>|[^\S\t]/gi, ' ')
    .replace(/\p{Cc}\[[\d;]{0,12}m|(?!\t)\p{Cc}/gu, '') // Terminal colours too.
    .replace(/ {3,}/g, '  ')
    .normalize('NFC')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[│┃║]/g, '|')
    .replace(/(\*\*|__|`)(?=[^\s*])([^*`|]{1,80}?)\1/g, '$2')
    .replace(LEADING_MARKS, '')
    .replace(/(?:\*\/| \*) {0,2}$/, '');
}

function chooseSeparator(texts: readonly string[]): string | undefined {
  const rows = texts.filter((text) => /\d/.test(text));
  const counts = SEPARATORS.map(
    (separator) => rows.filter((text) => text.trim().split(separator).length > 2).length,
  );
  const best = Math.max(...counts);
  return SEPARATORS.find((_, index) => counts[index] > best / 2);
}

function splitCells(text: string, separator: string | undefined): string[] {
  const cells = separator === undefined ? [text] : splitAt(text, separator);
  if (cells.length === 1) return [cells[0].trim().replace(/\s{2,}/g, '\t')];
  return cells.map((cell) =>
    cell
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^(["'*_])(.+)\1$/, '$2'),
  );
}

/** A long cell is a remark, and ends in "…" so that it is never read as a step. */
function shortened(number: number, cells: readonly string[]): Line {
  if (cells.length === 1) {
    return {
      number,
      cells: [cells[0].slice(0, LONGEST_LINE)],
      isCut: cells[0].length > LONGEST_LINE,
    };
  }
  const text = cells
    .map((cell) => (cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell))
    .join('\t');
  const isCut = text.trimEnd().length > LONGEST_LINE;
  return { number, cells: text.slice(0, LONGEST_LINE).split('\t'), isCut };
}

function splitAt(text: string, delimiter: string): string[] {
  const parsed = Papa.parse<string[]>(text.replace(/(^|[\t;,]) +"/g, '$1"'), { delimiter });
  // A lone quote is a ditto mark or a slip of the finger, not the start of a cell.
  return parsed.errors.length > 0 ? text.split(delimiter) : (parsed.data[0] ?? ['']);
}
