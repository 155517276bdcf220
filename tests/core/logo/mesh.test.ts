import { expect, test } from 'vitest';
import { meshOf } from '../../../src/core/logo/world/mesh';
import {
  cosine,
  cross,
  dot,
  length,
  sine,
  subtract,
  vectorAt,
} from '../../../src/core/logo/world/vectors';

function measure(kind, numbers = []) {
  const { positions, triangles, isClosed } = meshOf({ kind, numbers, opacity: 1, name: kind });
  const totals = {
    isClosed,
    faces: triangles.length / 3,
    volume: 0,
    upwardArea: 0,
    least: Infinity,
  };
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = triangles.slice(at, at + 3).map((vertex) => vectorAt(positions, 3 * vertex));
    const span = cross(subtract(b, a), subtract(c, a));
    totals.volume += dot(a, span) / 6;
    totals.upwardArea += span[2] / 2;
    totals.least = Math.min(totals.least, length(span));
  }
  return totals;
}

const star = (points, turn) =>
  Array.from({ length: points }, (_, point) => [cosine(point * turn), sine(point * turn)]).flat();

test.each([
  ['box', [], 1],
  ['cone', [4, 1, 0], 2 / 3],
  ['slice', [4, 3], 1.5],
  ['ball', [], 4.05],
  ['sphere', [2, 4], 4 / 3],
  ['dome', [1, 4, 1], 2 / 3],
  ['torus', [3, 4, 4], 24],
])('a %s is closed and faces outward', (kind, numbers, volume) => {
  const mesh = measure(kind, numbers);
  expect(mesh).toMatchObject({ isClosed: true, volume: expect.closeTo(volume) });
  expect(mesh.least).toBeGreaterThan(1e-9);
});

test.each([
  ['line', 'line', [], 0],
  ['triangle', 'triangle', [], 0.5],
  ['plate', 'plate', [], 1],
  ['disc', 'disc', [4], 2],
  ['dome', 'dome', [3, 4, 0], -2],
  ['concave outline', 'polygon', [0, 0, 0, 2, 1, 2, 1, 1, 2, 1, 2, 2, 3, 2, 3, 0, 0, 0], 5],
  ['bow tie', 'polygon', [0, 0, 2, 2, 2, 0, 0, 2], 2],
  ['five-pointed star', 'polygon', star(5, 144), 1.12257],
  ['square traced twice', 'polygon', star(8, 90), 2],
  ['circle of 20,000 corners', 'polygon', star(20_000, 0.018), Math.PI],
])('a %s is open, and covers its area once', (_, kind, numbers, area) => {
  const mesh = measure(kind, numbers);
  expect(mesh).toMatchObject({ isClosed: false, upwardArea: expect.closeTo(area, 4) });
  expect(mesh.least).toBeGreaterThan(0);
});

test('an outline that crosses itself millions of times is still filled', () => {
  expect(measure('polygon', star(20_000, 137.51)).upwardArea).toBeCloseTo(Math.PI, 1);
});
