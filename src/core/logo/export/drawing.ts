import type { Form } from '../world/marks';
import type { World } from '../world/world';

/** What has been drawn, as plain data that can be sent to another thread. */
export interface Drawing {
  forms: readonly Form[];
  /** A buffer of marks for each turtle. */
  tracks: readonly Float32Array[];
  background: number;
}

/** A copy of every turtle's marks. The models that turtles wear are not part of it. */
export function drawingOf(world: World): Drawing {
  return {
    forms: [...world.forms],
    tracks: Array.from(world.turtles.values(), ({ marks }) => marks.slice()),
    background: world.background,
  };
}

/** For handing a drawing to another thread without copying it. */
export const buffersOf = ({ tracks }: Drawing): ArrayBufferLike[] =>
  tracks.map(({ buffer }) => buffer);
