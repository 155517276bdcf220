import { range } from '../../numbers';
import { holdsFigures, readTitle, type Title } from './header';
import type { Line } from './lines';
import { readSteps } from './steps';

interface Column extends Title {
  readonly index: number;
}

/** A header whose columns repeat, a block for each racer, after any that the racers share. */
interface Layout {
  readonly shared: readonly Column[];
  readonly blocks: readonly (readonly Column[])[];
  readonly spare: readonly Column[];
}

/** Rewrites racers that stand side by side as one table under another. */
export function stackRacers(lines: readonly Line[]): Line[] {
  const tables = lines.flatMap((header, at) => {
    const layout = layoutOf(header, lines.at(at + 1));
    if (!layout) return [];
    const above = at > 0 && !holdsFigures(lines[at - 1]) ? lines[at - 1].cells.filter(Boolean) : [];
    const inTitles = layout.blocks.map(([first]) => first.name);
    const areAbove = above.length === inTitles.length && inTitles[0] === inTitles[1];
    return [{ layout, names: areAbove ? above : inTitles, at, start: areAbove ? at - 1 : at }];
  });
  return [
    ...lines.slice(0, tables.at(0)?.start),
    ...tables.flatMap(({ layout, names, at }, index) =>
      stack(layout, names, lines[at], lines.slice(at + 1, tables.at(index + 1)?.start)),
    ),
  ];
}

function layoutOf(header: Line, firstRow: Line | undefined): Layout | null {
  if (header.cells.length < 3 || holdsFigures(header) || !firstRow) return null;
  const columns = header.cells.flatMap((title, index) =>
    title === '' ? [] : [{ ...readTitle(title), index }],
  );
  // Racers can share at most a move's name and one of its two figures.
  for (const start of range(0, 2)) {
    const blocks = repeatsIn(columns.slice(start));
    const spare = columns.slice(start + blocks.flat().length);
    if (blocks.length < 2 || spare.some(({ role }) => role !== null)) continue;
    const layout = { shared: columns.slice(0, start), blocks, spare };
    if (makesTables(layout, firstRow)) return layout;
  }
  return null;
}

/** The shortest run of columns that comes again at once, and each time that it does. */
function repeatsIn(columns: readonly Column[]): Column[][] {
  const isRepeat = (at: number, width: number): boolean =>
    columns.slice(0, width).every(({ clue }, offset) => clue === columns.at(at + offset)?.clue);
  const width = range(1, columns.length >> 1).find((size) => isRepeat(size, size));
  if (!width) return [];
  const blocks = [];
  for (let at = 0; isRepeat(at, width); at += width) blocks.push(columns.slice(at, at + width));
  return blocks;
}

function makesTables({ shared, blocks }: Layout, firstRow: Line): boolean {
  const roles = [...shared, ...blocks[0]].map(({ role }) => role);
  if (!roles.includes('chance') || shared.some(({ role }) => role === 'racer')) return false;
  if (blocks[0].length > 1) return roles.includes('steps') || roles.includes('move');
  // A single repeated column need not be a racer's: "Steps" may stand beside "Expected steps".
  return blocks.every(
    ([{ role, name, index }]) =>
      name !== '' && (role === 'chance' || readSteps(firstRow.cells[index] ?? '') !== null),
  );
}

function stack(
  { shared, blocks, spare }: Layout,
  names: readonly string[],
  header: Line,
  rows: readonly Line[],
): Line[] {
  return blocks.flatMap((own, block) => {
    const columns = [...shared, ...own];
    const cellsOf = (line: Line, from: readonly Column[]): string[] =>
      from.map(({ index }) => line.cells[index] ?? '');
    const name = names[block];
    const isNamed = name !== '' && !own.some(({ role }) => role === 'racer');
    // In "Roll, Tortoise, Hare" a racer's name stands for its steps.
    const titles = own.length === 1 && own[0].role === null ? ['Steps'] : cellsOf(header, own);
    // A racer with chances of its own may have fewer moves than the others.
    const telling = own.some(({ role }) => role === 'chance') ? own : columns;
    return [
      ...(isNamed ? [{ ...header, cells: [name] }] : []),
      { ...header, cells: [...cellsOf(header, shared), ...titles, ...cellsOf(header, spare)] },
      ...rows.flatMap((line) => {
        if (line.cells.length === 1) return block === 0 ? [line] : [];
        return cellsOf(line, telling).some(Boolean)
          ? [{ ...line, cells: cellsOf(line, [...columns, ...spare]) }]
          : [];
      }),
    ];
  });
}
