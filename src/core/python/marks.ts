// What a turtle drawing is made of.

export const LINE_HEIGHT = 1.2;
/** A turtle that runs off for ever must not shrink the drawing to nothing. */
export const FURTHEST_EDGE = 2000;

/** In pixels, with y up. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** A turtle's shape, pointing along its y axis. */
export interface Look {
  readonly parts: readonly { points: readonly Point[]; fill: string; outline: string }[];
  readonly outlineWidth: number;
  readonly reach: number;
}

export interface Font {
  readonly family: string;
  readonly size: number;
  readonly styles: readonly string[];
}

export interface Ink {
  readonly paint: string;
  readonly width: number;
}

/** A corner of a run of lines. The pen was lifted on the way to one that `startsStroke`. */
export interface Corner extends Point {
  readonly startsStroke?: boolean;
}

type Align = 'left' | 'center' | 'right';

/** Marks are replaced, never changed, so a view can skip those that it has drawn. */
export type Mark =
  | { kind: 'lines'; points: readonly Corner[]; ink: Ink }
  | { kind: 'fill'; points: readonly Point[]; paint: string }
  | { kind: 'dot'; at: Point; diameter: number; paint: string }
  | { kind: 'stamp'; at: Point; heading: number; look: Look }
  | { kind: 'text'; at: Point; lines: readonly string[]; align: Align; paint: string; font: Font };

export interface Sprite {
  at: Point;
  heading: number;
  look: Look;
}

/** A screen at one moment. Marks run from the bottom of the picture to the top. */
export interface Picture {
  readonly title: string;
  readonly background: string;
  readonly frame: Frame;
  /** All but the last few hundred. They seldom change. */
  readonly settled: readonly Mark[];
  /** By keys that stay the same. */
  readonly recent: readonly (readonly [key: number, mark: Mark])[];
  readonly sprites: readonly (readonly [id: number, sprite: Sprite])[];
}
