// STL has no shared vertices: a reader joins triangles whose corners are equal as 32-bit numbers.
import { cross, length, scale, vectorAt, type Vector } from '../world/vectors';
import type { Surface } from './join';

const HEADER = 'Slow & Steady Logo. One unit is a millimetre.';
const HEADER_BYTES = 80;
const TRIANGLE_BYTES = 50;
/** Twice the area below which checkers say that a triangle has no direction. */
const NO_AREA = 2e-12;
const MOST_PASSES = 40;

export function stlOf(surface: Surface): Uint8Array<ArrayBuffer> {
  const { positions, triangles } = surface;
  const count = triangles.length / 3;
  const bytes = new Uint8Array(HEADER_BYTES + 4 + count * TRIANGLE_BYTES);
  bytes.set(Array.from(HEADER, (letter) => letter.charCodeAt(0)));
  const view = new DataView(bytes.buffer);
  view.setUint32(HEADER_BYTES, count, true);
  for (let triangle = 0; triangle < count; triangle++) {
    const at = HEADER_BYTES + 4 + triangle * TRIANGLE_BYTES;
    const span = spanOf(surface, 3 * triangle);
    const normal = scale(span, 1 / (length(span) || 1));
    for (let axis = 0; axis < 3; axis++) {
      view.setFloat32(at + 4 * axis, normal[axis], true);
      for (let corner = 0; corner < 3; corner++) {
        // Adding 0 turns −0 into 0, for readers that compare bytes.
        const value = positions[3 * triangles[3 * triangle + corner] + axis] + 0;
        view.setFloat32(at + 12 * (corner + 1) + 4 * axis, value, true);
      }
    }
  }
  return bytes;
}

/** Vertices that a reader would take for another, or whose triangle has no area. */
export function muddledVertices(surface: Surface): Set<number> {
  const { positions, triangles } = surface;
  const muddled = new Set<number>();
  const taken = new Set<string>();
  const bits = new Int32Array(positions.map((value) => value + 0).buffer);
  for (let at = 0; at < bits.length; at += 3) {
    const place = `${bits[at]} ${bits[at + 1]} ${bits[at + 2]}`;
    if (taken.has(place)) muddled.add(at / 3);
    taken.add(place);
  }
  for (let at = 0; at < triangles.length; at += 3) {
    if (length(spanOf(surface, at)) < NO_AREA)
      for (const vertex of triangles.subarray(at, at + 3)) muddled.add(vertex);
  }
  return muddled;
}

/** Moves muddled vertices in place, about `step` at a time, until a reader can tell them apart. */
export function separateVertices(surface: Surface, step: number): void {
  let moves = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const muddled = muddledVertices(surface);
    if (muddled.size === 0) return;
    for (const vertex of muddled) {
      // Any scatter will do, if it is the same on every run.
      for (let axis = 0; axis < 3; axis++)
        surface.positions[3 * vertex + axis] += step * (1 + pass) * Math.sin(++moves * moves);
    }
  }
}

/** A triangle's normal, as long as twice its area, rounded as a reader would round it. */
function spanOf({ positions, triangles }: Surface, at: number): Vector {
  const [x, y, z] = vectorAt(positions, 3 * triangles[at]);
  const side = (corner: number): Vector => {
    const [toX, toY, toZ] = vectorAt(positions, 3 * triangles[at + corner]);
    return [Math.fround(toX - x), Math.fround(toY - y), Math.fround(toZ - z)];
  };
  return cross(side(1), side(2));
}
