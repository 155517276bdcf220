import { create } from 'zustand';
import { messageOf } from '../core/input-error';
import { parseRulesFile } from '../core/race/parse-rules';
import type { Rules } from '../core/race/rules';
import { onSavedElsewhere, readSaved, savedKeys, writeSaved } from './storage';

const FOLDER = 'rules/';
const NAMED = `${FOLDER}named/`;
const LAST_EDITED = `${FOLDER}last-edited`;

export interface SavedRules {
  readonly key: string;
  readonly name: string;
  readonly text: string;
  /** Null if the entry is damaged. It is kept, so that its text can still be downloaded. */
  readonly rules: Rules | null;
  readonly problem?: string;
}

/** Every edit saves, so an entry whose text is unchanged is not parsed again. */
function readEntry(key: string, known: readonly SavedRules[]): SavedRules {
  const text = readSaved(key) ?? '';
  const unchanged = known.find((entry) => entry.key === key && entry.text === text);
  if (unchanged) return unchanged;
  const name = key === LAST_EDITED ? 'Last edited' : key.slice(NAMED.length);
  try {
    return { key, name, text, rules: parseRulesFile(text) };
  } catch (error) {
    return { key, name, text, rules: null, problem: messageOf(error) };
  }
}

/** Named sets in alphabetical order, then the one that is saved as you type. */
function readAll(known: readonly SavedRules[]): { saved: SavedRules[] } {
  const keys = [...savedKeys(NAMED).sort(), ...savedKeys(LAST_EDITED)];
  return { saved: keys.map((key) => readEntry(key, known)) };
}

export const useSavedRules = create<{ saved: readonly SavedRules[] }>(() => readAll([]));
onSavedElsewhere(FOLDER, () => useSavedRules.setState(({ saved }) => readAll(saved)));

function write(key: string, rules: Rules | null): void {
  writeSaved(key, rules && JSON.stringify(rules));
  useSavedRules.setState(({ saved }) => readAll(saved));
}

export function savedUnder(saved: readonly SavedRules[], name: string): SavedRules | undefined {
  return saved.find((entry) => entry.key === NAMED + name);
}

export function saveRules(rules: Rules): void {
  write(NAMED + rules.name, rules);
}

export function saveLastEdited(rules: Rules): void {
  write(LAST_EDITED, rules);
}

export function deleteSavedRules({ key }: SavedRules): void {
  write(key, null);
}
