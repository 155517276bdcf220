import { useEffect } from 'react';
import { pause, runClock, useRace } from './race-store';

/** A longer gap between frames means that the tab was hidden or the machine slept. */
export const LONGEST_FRAME_MS = 250;

/** Runs the clock while the race is playing, and pauses it when the race leaves the screen. */
export function useRaceClock(): void {
  const playing = useRace((state) => state.playing);
  useEffect(() => pause, []);
  useEffect(() => {
    if (!playing) return undefined;
    let previous: number | null = null;
    let frame = requestAnimationFrame(function onFrame(now) {
      const elapsed = now - (previous ?? now);
      previous = now;
      frame = requestAnimationFrame(onFrame);
      if (elapsed <= LONGEST_FRAME_MS) runClock(elapsed / 1000);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);
}
