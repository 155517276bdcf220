import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { checkFileSize } from '../core/text';

export function readTextFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file called ${path}.`);
  if (stats.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  checkFileSize(path, stats.size);
  return new TextDecoder().decode(readFileSync(path));
}
