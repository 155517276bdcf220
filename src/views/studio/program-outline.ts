// A long program takes too long to read between two keys, so the Logo worker reads it.
import { create } from 'zustand';
import type { Outline } from '../../core/logo/live/outline';
import { EDITOR, logoProjects, logoWorker } from './studio-store';

const TYPING_PAUSE_MS = 200;

/** Null until the open project has been read. */
export const useOutline = create<Outline | null>(() => null);

let textRead: string | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

const presentText = (): string => logoProjects.use.getState().current.text;

/** The outline of what is in the editor, or null if that changed before it had been read. */
export async function readOutline(): Promise<Outline | null> {
  const text = presentText();
  if (text === textRead) return useOutline.getState();
  const outline = await logoWorker.run((api) => api.outline(text, EDITOR));
  if (text !== presentText()) return null;
  textRead = text;
  useOutline.setState(outline, true);
  return outline;
}

function readIn(milliseconds: number): void {
  clearTimeout(timer);
  // Run reads it again, and says if that fails.
  timer = setTimeout(() => void readOutline().catch(() => undefined), milliseconds);
}

logoProjects.use.subscribe(({ switches }, before) => {
  if (switches === before.switches) return readIn(TYPING_PAUSE_MS);
  textRead = null;
  useOutline.setState(null, true);
  return readIn(0);
});
readIn(0);
