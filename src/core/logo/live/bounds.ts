import type { Drawing } from '../export/drawing';
import { Mark } from '../world/marks';
import type { Vector } from '../world/vectors';

/** Kinds that reach from their origin along x and y, rather than lying round it. */
const FROM_A_CORNER = new Set(['line', 'triangle', 'plate', 'box']);

/** A ball that holds a drawing, or null if it is empty. */
export function boundsOf({ forms, tracks }: Drawing): { centre: Vector; radius: number } | null {
  const boxes = forms.map(({ kind, numbers }): [Vector, Vector] => {
    if (FROM_A_CORNER.has(kind))
      return [
        [0, 0, kind === 'box' ? -1 : 0],
        [1, kind === 'line' ? 0 : 1, 0],
      ];
    const reach =
      kind === 'polygon'
        ? numbers.reduce((most, one) => Math.max(most, Math.abs(one)), 0)
        : 1 + (kind === 'torus' ? numbers[0] : 0);
    const isFlat = kind === 'polygon' || kind === 'disc';
    return [
      [-reach, -reach, isFlat ? 0 : -1],
      [reach, reach, ['ball', 'sphere', 'torus'].includes(kind) ? 1 : 0],
    ];
  });
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (const marks of tracks) {
    for (let at = 0; at < marks.length; at += Mark.Size) {
      const [from, to] = boxes[marks[at + Mark.Form]];
      for (let axis = 0; axis < 3; axis++) {
        let least = marks[at + Mark.Placement + axis];
        let most = least;
        for (let own = 0; own < 3; own++) {
          const part = marks[at + Mark.Placement + 3 + 3 * own + axis];
          least += Math.min(part * from[own], part * to[own]);
          most += Math.max(part * from[own], part * to[own]);
        }
        low[axis] = Math.min(low[axis], least);
        high[axis] = Math.max(high[axis], most);
      }
    }
  }
  if (low[0] === Infinity) return null;
  const [x, y, z] = low.map((least, axis) => (least + high[axis]) / 2);
  return {
    centre: [x, y, z],
    radius: Math.hypot(...low.map((least, axis) => high[axis] - least)) / 2,
  };
}
