import { speedOf, useRace } from './race-store';

const UPDATES_A_SECOND = 5;
const FASTEST_READABLE = 8;
const PARTS = ['log', 'chances', 'dice', 'history', 'standing'] as const;

/**
 * The tick for a part of the screen that is read rather than watched. In a fast race nobody can
 * read every frame, so the parts take turns to update, and the course keeps its frame rate.
 */
export function useReadableTick(part: (typeof PARTS)[number]): number {
  return useRace((state) => {
    const speed = speedOf(state);
    if (!state.playing || speed <= FASTEST_READABLE) return state.tick;
    const stride = Math.round(speed / UPDATES_A_SECOND);
    const turn = Math.floor((stride * PARTS.indexOf(part)) / PARTS.length);
    return Math.max(1, state.tick - ((state.tick + turn) % stride));
  });
}
