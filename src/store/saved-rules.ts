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

function readEntry(key: string): SavedRules {
  const text = readSaved(key) ?? '';
  const name = key === LAST_EDITED ? 'Last edited' : key.slice(NAMED.length);
  try {
    return { key, name, text, rules: parseRulesFile(text) };
  } catch (error) {
    return { key, name, text, rules: null, problem: messageOf(error) };
  }
}

/** Named sets in alphabetical order, then the one that is saved as you type. */
function readAll(): { saved: SavedRules[] } {
  return { saved: [...savedKeys(NAMED).sort(), ...savedKeys(LAST_EDITED)].map(readEntry) };
}

export const useSavedRules = create<{ saved: readonly SavedRules[] }>(readAll);
onSavedElsewhere(FOLDER, () => useSavedRules.setState(readAll()));

function write(key: string, rules: Rules | null): void {
  writeSaved(key, rules && JSON.stringify(rules));
  useSavedRules.setState(readAll());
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
