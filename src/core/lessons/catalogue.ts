import type { Lesson } from './lesson';

const files = import.meta.glob<Lesson>('./content/*.ts', { eager: true, import: 'default' });

/** By id. A file's number gives its place in the list, and the rest of its name is its id. */
export const LESSONS: ReadonlyMap<string, Lesson> = new Map(
  Object.entries(files).map(([path, lesson]) => [path.replace(/^.*\/\d+-|\.ts$/g, ''), lesson]),
);
