// The built-in models, nose forward along y. Their colours are palette slots, so `definecolor` tints them.
import type { FormKind } from './marks';
import { cosine, sine } from './vectors';

export interface Part {
  readonly kind: FormKind;
  readonly numbers: readonly number[];
  readonly slot: number;
  readonly placement: readonly number[];
}

type Triple = readonly [number, number, number];

/** A box by its centre and size, turned left by some degrees. */
function box(slot: number, [x, y, z]: Triple, [width, long, high]: Triple, degrees = 0): Part {
  const [cos, sin] = [cosine(degrees), sine(degrees)];
  const [right, forward] = [
    [cos * width, sin * width, 0],
    [-sin * long, cos * long, 0],
  ];
  const corner = [x - (right[0] + forward[0]) / 2, y - (right[1] + forward[1]) / 2, z + high / 2];
  return {
    kind: 'box',
    numbers: [],
    slot,
    placement: [...corner, ...right, ...forward, 0, 0, high],
  };
}

function ball(slot: number, centre: Triple, [x, y, z]: Triple): Part {
  return {
    kind: 'sphere',
    numbers: [8, 12],
    slot,
    placement: [...centre, x, 0, 0, 0, y, 0, 0, 0, z],
  };
}

/** A cone that points forward from its base, narrowing to a share of its radius. */
function cone(slot: number, base: Triple, radius: number, long: number, narrowsTo: number): Part {
  return {
    kind: 'cone',
    numbers: [12, 1, narrowsTo],
    slot,
    placement: [...base, radius, 0, 0, 0, 0, radius, 0, -long, 0],
  };
}

const both = (parts: (side: number) => Part[]): Part[] => [...parts(1), ...parts(-1)];

function shrunk(scale: number, parts: Part[]): Part[] {
  return parts.map((part) => ({
    ...part,
    placement: part.placement.map((number) => number * scale),
  }));
}

export const BUILT_IN_MODELS: Record<string, readonly Part[]> = {
  myrtle: shrunk(0.8, [
    box(13, [0, 0, 0], [11, 13, 1.6]),
    box(4, [0, 0, 1.6], [13, 11, 2]),
    box(4, [0, 0, 1.8], [9, 15, 2]),
    box(12, [0, 0, 3.4], [8, 10, 1.6]),
    box(9, [0, 0, 4.6], [4, 5, 1]),
    box(14, [0, 9.5, 1.2], [4.5, 5.5, 3]),
    box(14, [0, -8.5, 0.4], [1.5, 3, 1.2]),
    ...both((side) => [
      box(14, [7.2 * side, 5.5, 0.2], [3, 6, 1.4], -50 * side),
      box(14, [6.2 * side, -6.4, 0.2], [2.8, 4.6, 1.4], 40 * side),
      box(2, [1.4 * side, 10.8, 2.8], [1, 1, 0.6]),
    ]),
  ]),
  spaceship: [
    cone(10, [0, -8, 0], 3.2, 12, 0.85),
    cone(1, [0, 4, 0], 2.72, 8, 0),
    ball(7, [0, 1.5, 2.2], [1.7, 3.2, 1.6]),
    box(1, [0, -6, 3.5], [0.6, 4, 4]),
    ...both((side) => [
      box(6, [5 * side, -3.5, 0], [9, 4.5, 0.8], -28 * side),
      cone(10, [8.5 * side, -9, 0], 1.4, 8, 0.5),
      ball(9, [8.5 * side, -9.5, 0], [1.1, 2.2, 1.1]),
    ]),
    ball(13, [0, -8.5, 0], [2.2, 3, 2.2]),
  ],
  astronaut: [
    ball(15, [0, 8, 0], [3.8, 3.8, 3.8]),
    ball(13, [0, 8.2, 1.9], [2.7, 2.1, 2.4]),
    box(10, [0, 1, 0], [7, 8, 4.4]),
    box(5, [0, 1.5, -3.4], [6, 7.5, 2.6]),
    box(1, [-1.3, 2, 2.3], [1.6, 1.6, 0.6]),
    box(6, [1.3, 2, 2.3], [1.6, 1.6, 0.6]),
    ...both((side) => [
      box(15, [5.4 * side, 1.6, 0], [2.4, 7, 2.6], 25 * side),
      ball(9, [7.1 * side, -2.2, 0], [1.6, 1.6, 1.6]),
      box(15, [2 * side, -6, 0], [3, 6.5, 3.2], 6 * side),
      box(9, [2.4 * side, -10, 0.6], [3.3, 2, 4.4]),
    ]),
  ],
  plane: [
    ball(1, [0, 0, 0], [2.4, 11, 2.4]),
    ball(7, [0, 3, 1.7], [1.4, 2.8, 1.4]),
    box(13, [0, 2, -0.4], [24, 4.4, 0.7]),
    box(13, [0, -9, 0.3], [9, 2.4, 0.5]),
    box(6, [0, -9, 2.2], [0.5, 2.8, 3.8]),
    box(10, [0, 11, 0], [7, 0.4, 0.9]),
    ...both((side) => [box(6, [11 * side, 2, -0.3], [2.2, 4.6, 0.9])]),
  ],
};
