import { InputError } from './input-error';

const MAX_FILE_BYTES = 1_000_000;

/** Call this before reading a file, so that a huge one is refused at once. */
export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new InputError(`${name} is over 1 MB, which is too big to open.`);
}

/** A name that any system accepts for a download. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
  return `${words.join('-').slice(0, 80)}.${extension}`;
}

/** Drops the codes that colour a terminal's text or move its cursor. */
export function withoutTerminalCodes(text: string): string {
  // oxlint-disable-next-line no-control-regex -- They begin with an escape character.
  return text.replace(/\x1b\[[\d;?]*[a-z]/gi, '');
}
