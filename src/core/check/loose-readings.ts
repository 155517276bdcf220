// Numbers that might be positions in a line that does not use the racers' letters or names.
import { gistOf, type Reading } from './named-readings';

const MOST_NUMBERS = 8;

/** Most of these mean nothing. A model keeps only those that follow the rolls. */
export function looseReadingsIn(line: string): Reading[] {
  const numbers = line.match(/(?<!-)-?\d+/g) ?? [];
  const gist = numbers.length > 0 ? gistOf(line) : '';
  return [
    ...numbers
      .slice(0, MOST_NUMBERS)
      .map((number, at): Reading => [`number ${at} ${gist}`, Number(number)]),
    ...picturesIn(line),
  ];
}

/** The column of each symbol that appears once, and the length of a bar, under the lane's label. */
function picturesIn(line: string): Reading[] {
  const label = /^\p{L}{2,}(?: \p{L}{2,})*/u.exec(line)?.[0] ?? '';
  const [picture] = line.slice(label.length).split(/\p{L}\p{Ll}/u);
  const symbols = Array.from(picture);
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const readings = [...counts]
    .filter(([symbol, count]) => count === 1 && !/[\d\s]/.test(symbol))
    .map(([symbol]): Reading => [`symbol ${symbol} ${label}`, symbols.indexOf(symbol)]);
  const bar = /([^\s\d:|[])\1*/u.exec(picture);
  if (bar) readings.push([`bar ${bar[1]} ${label}`, Array.from(bar[0]).length]);
  return readings;
}
