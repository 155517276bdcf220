import { range } from '../../numbers';
import { holdsFigures, readTitle, type Title } from './header';
import type { Line } from './lines';
import { readSteps } from './steps';

interface Column extends Title {
  readonly index: number;
}

/** A header whose last columns repeat, a block for each racer, after any that the racers share. */
interface Layout {
  readonly shared: readonly Column[];
  readonly blocks: readonly (readonly Column[])[];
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
    const own = columns.slice(start);
    const width = range(1, own.length >> 1).find(
      (size) =>
        own.length % size === 0 && own.every(({ clue }, at) => clue === own[at % size].clue),
    );
    if (!width) continue;
    const blocks = range(1, own.length / width).map((n) => own.slice((n - 1) * width, n * width));
    const layout = { shared: columns.slice(0, start), blocks };
    if (makesTables(layout, firstRow)) return layout;
  }
  return null;
}

function makesTables({ shared, blocks }: Layout, firstRow: Line): boolean {
  const roles = [...shared, ...blocks[0]].map(({ role }) => role);
  if (!roles.includes('chance') || shared.some(({ role }) => role === 'racer')) return false;
  if (blocks[0].length > 1) return roles.includes('steps') || roles.includes('move');
  // A single repeated column need not be a racer's: "Steps" may stand beside "Expected steps".
  return blocks.every(
    ([{ role, name, index }]) =>
      name !== '' && (role === 'chance' || readSteps(firstRow.cells[index] || '0') !== null),
  );
}

function stack(
  { shared, blocks }: Layout,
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
      { ...header, cells: [...cellsOf(header, shared), ...titles] },
      ...rows.flatMap((line) => {
        if (line.cells.length === 1) return block === 0 ? [line] : [];
        return cellsOf(line, telling).some(Boolean)
          ? [{ ...line, cells: cellsOf(line, columns) }]
          : [];
      }),
    ];
  });
}
