import { LimitError } from './errors';
import { LOGO_LIMITS } from './limits';
import { List } from './list';
import type { Machine } from './machine';
import { LETTERS_IN_CELL, LogoArray } from './values';

/** A property or a stored word costs about this many list items. */
const CELLS_IN_PROPERTY = 3;
const LEAST_BETWEEN_COUNTS = LOGO_LIMITS.memory / 4;

let censuses = 0;

/**
 * Counts what a program still holds, since JavaScript will not say, and stops it past the limit.
 * Returns how much more may be allocated before it is worth counting again.
 */
export function takeCensus({ workspace, world, workers }: Machine): number {
  const stamp = ++censuses;
  const waiting: unknown[] = [];
  let cells = 0;
  for (const worker of workers) {
    waiting.push(
      worker.slots.slice(0, worker.top),
      worker.hiddenValues.slice(0, worker.bindings),
      Object.values(worker.locals),
    );
  }
  for (const turtle of world.turtles.values()) waiting.push(Object.values(turtle.values));
  for (const { shared, name } of workspace.variables.values()) waiting.push(shared, name);
  for (const table of workspace.tables.values()) waiting.push(table);
  for (const [key, properties] of workspace.properties) {
    cells += CELLS_IN_PROPERTY * (properties.size + 1);
    waiting.push(key);
    for (const { name, value } of properties.values()) waiting.push(name, value);
  }
  for (const byOwner of workspace.procedures.values()) {
    for (const { lines } of byOwner.values()) for (const line of lines) cells += line.length;
  }

  const visit = (value: unknown): void => {
    if (typeof value === 'string') cells += Math.floor(value.length / LETTERS_IN_CELL);
    else if (typeof value === 'object') waiting.push(value);
  };
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (value instanceof List) {
      for (let node: List | null = value; node && node.seen !== stamp; node = node.next) {
        node.seen = stamp;
        cells++;
        visit(node.first);
      }
    } else if (value instanceof LogoArray && value.seen !== stamp) {
      value.seen = stamp;
      cells += 2;
      waiting.push(value.items);
    } else if (Array.isArray(value)) {
      cells += value.length / 2;
      value.forEach(visit);
    } else if (typeof value === 'string') visit(value);
  }
  if (cells > LOGO_LIMITS.memory) {
    throw new LimitError(
      'Out of space: the program holds over 2,000,000 items',
      undefined,
      'Is a list growing without end?',
    );
  }
  return Math.max(LEAST_BETWEEN_COUNTS, LOGO_LIMITS.memory - cells) | 0;
}
