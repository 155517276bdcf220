// STL has no shared vertices: a reader joins triangles whose corners are equal as 32-bit numbers.
import { cross, length, scale, subtract, vectorAt, type Vector } from '../world/vectors';
import type { Surface } from './join';

const HEADER = 'Slow & Steady Logo. One unit is a millimetre.';
const HEADER_BYTES = 80;
const TRIANGLE_BYTES = 50;
/** Twice the area below which checkers say that a triangle has no direction. */
const NO_AREA = 2e-12;
const NORMAL_TOLERANCE = 7e-4;
const MOST_PASSES = 40;

export function stlOf(surface: Surface): Uint8Array<ArrayBuffer> {
  const count = surface.triangles.length / 3;
  const bytes = new Uint8Array(HEADER_BYTES + 4 + count * TRIANGLE_BYTES);
  bytes.set(Array.from(HEADER, (letter) => letter.charCodeAt(0)));
  const view = new DataView(bytes.buffer);
  view.setUint32(HEADER_BYTES, count, true);
  for (let triangle = 0; triangle < count; triangle++) {
    const at = HEADER_BYTES + 4 + triangle * TRIANGLE_BYTES;
    const corners = cornersOf(surface, 3 * triangle);
    const [first, second] = sidesOf(corners);
    const span = cross(first, second);
    const normal = scale(span, 1 / (length(span) || 1));
    for (let axis = 0; axis < 3; axis++) {
      view.setFloat32(at + 4 * axis, normal[axis], true);
      for (let corner = 0; corner < 3; corner++) {
        // Adding 0 turns −0 into 0, for readers that compare bytes.
        view.setFloat32(at + 12 * (corner + 1) + 4 * axis, corners[corner][axis] + 0, true);
      }
    }
  }
  return bytes;
}

/** Vertices that a reader would take for another, or whose triangle is too thin to have a normal. */
export function muddledVertices(surface: Surface, moved?: ReadonlySet<number>): Set<number> {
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
    const vertices = triangles.subarray(at, at + 3);
    if (moved && !vertices.some((vertex) => moved.has(vertex))) continue;
    if (!hasSteadyNormal(cornersOf(surface, at)))
      for (const vertex of vertices) muddled.add(vertex);
  }
  return muddled;
}

/** Moves muddled vertices in place, about `step` at a time, until a reader can tell them apart. */
export function separateVertices(surface: Surface, step: number): void {
  let moves = 0;
  let muddled: Set<number> | undefined;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    muddled = muddledVertices(surface, muddled);
    if (muddled.size === 0) return;
    for (const vertex of muddled) {
      // Any scatter will do, if it is the same on every run.
      for (let axis = 0; axis < 3; axis++)
        surface.positions[3 * vertex + axis] += step * (1 + pass) * Math.sin(++moves * moves);
    }
  }
}

/** From the widest corner, where a reader's rounding does least harm to a sliver's normal. */
function cornersOf({ positions, triangles }: Surface, at: number): Vector[] {
  const corner = (index: number): Vector => vectorAt(positions, 3 * triangles[at + (index % 3)]);
  const opposite = [0, 1, 2].map((index) => length(subtract(corner(index + 1), corner(index + 2))));
  const widest = opposite.indexOf(Math.max(...opposite));
  return [corner(widest), corner(widest + 1), corner(widest + 2)];
}

/** The two from the first corner, rounded as a reader rounds them. */
function sidesOf([first, ...others]: readonly Vector[]): Vector[] {
  return others.map((corner) => {
    const [x, y, z] = subtract(corner, first);
    return [Math.fround(x), Math.fround(y), Math.fround(z)];
  });
}

/** Whether a reader that rounds its products would find the same normal as we do. */
function hasSteadyNormal(corners: readonly Vector[]): boolean {
  const [a, b] = sidesOf(corners);
  const span = length(cross(a, b));
  const products = [a[1] * b[2], a[2] * b[0], a[0] * b[1], a[2] * b[1], a[0] * b[2], a[1] * b[0]];
  const error = Math.max(...products.map((product) => Math.abs(product - Math.fround(product))));
  return span > NO_AREA && error < span * NORMAL_TOLERANCE;
}
