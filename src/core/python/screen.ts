/** What the turtle module reports. `modules/turtle_state.py` lists the kinds. */
export type TurtleEvent = readonly [kind: string, ...rest: unknown[]];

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

interface Ink {
  readonly paint: string;
  readonly width: number;
}

/** A corner of a run of lines. The pen was lifted on the way to one that `startsStroke`. */
interface Corner extends Point {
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

interface Turtle extends Sprite {
  ink: Ink;
  readonly markKeys: Set<number>;
  readonly stampKeys: Map<unknown, number>;
  runKey?: number;
  fillKey?: number;
}

export const LINE_HEIGHT = 1.2;
const LETTER_WIDTH = 0.6;
const SMALLEST_FRAME: Frame = { left: -170, bottom: -120, right: 170, top: 120 };
/** A turtle that runs off for ever must not shrink the drawing to nothing. */
const FURTHEST_EDGE = 2000;
const FRAME_MARGIN = 6;
const FRAME_STEP = 40;
const WORLD = { width: 640, height: 480 };
/** The last run is drawn again whenever it grows, so runs are kept short. */
const LONGEST_RUN = 200;
const LONGEST_TEXT = 5000;
const LARGEST_NUMBER = 1e7;
const LONGEST_SECONDS = 60;
const NO_LOOK: Look = { parts: [], outlineWidth: 1, reach: 0 };
const FONT_STYLES = ['bold', 'italic', 'underline', 'overstrike'];

/** How long the real turtle would take to animate the event. */
export function secondsOf(event: TurtleEvent): number {
  if (!Array.isArray(event) || event[0] !== 'pose') return 0;
  const seconds: unknown = event[5];
  return isNumber(seconds) ? clamp(seconds, 0, LONGEST_SECONDS) : 0;
}

/** The picture that a program's events add up to. It trusts nothing in them. */
export class Screen {
  title = '';
  background = '#ffffff';
  /** Holds everything drawn so far. It grows in steps, and only a new world shrinks it. */
  frame = SMALLEST_FRAME;
  readonly #marks = new Map<number, Mark>();
  readonly #turtles = new Map<number, Turtle>();
  #scale: Point = { x: 1, y: 1 };
  #lastKey = 0;
  /** A run from before this mark is closed: what was added to it would be drawn underneath. */
  #lastSolidKey = 0;

  /** From the bottom of the picture to the top, by keys that stay the same. */
  get marks(): ReadonlyMap<number, Mark> {
    return this.#marks;
  }

  get sprites(): ReadonlyMap<number, Readonly<Sprite>> {
    return this.#turtles;
  }

  apply(event: TurtleEvent): void {
    if (!Array.isArray(event)) return;
    const [kind, first, ...rest]: TurtleEvent = event;
    if (kind === 'title') this.title = textOf(first);
    else if (kind === 'background') this.background = paintOf(first, '#ffffff');
    else if (kind === 'world') this.#setWorld([first, ...rest]);
    else if (kind === 'wipe') this.#wipe();
    else if (isNumber(first)) this.#applyToTurtle(kind, first, rest);
  }

  #applyToTurtle(kind: string, id: number, values: unknown[]): void {
    const turtle = this.#turtles.get(id) ?? newTurtle();
    const [first, second, third] = values;
    switch (kind) {
      case 'pose':
        this.#move(turtle, values);
        break;
      case 'ink':
        turtle.ink = { paint: paintOf(first), width: Math.max(1, sizeOf(second)) };
        break;
      case 'look':
        turtle.look = lookOf(first, second);
        if (turtle.look.parts.length > 0) this.#hold(turtle.at, turtle.look.reach);
        break;
      case 'write':
        this.#write(turtle, values);
        break;
      case 'dot':
        this.#dot(turtle, sizeOf(first), paintOf(second));
        break;
      case 'stamp':
        turtle.stampKeys.set(first, this.#stamp(turtle, lookOf(second, third)));
        break;
      case 'unstamp':
        this.#remove(turtle, turtle.stampKeys.get(first));
        turtle.stampKeys.delete(first);
        break;
      case 'begin_fill':
        // Its place is kept now, so that the fill lies under its outline.
        turtle.fillKey ??= this.#add(turtle, { kind: 'fill', points: [], paint: 'none' });
        break;
      case 'fill':
        this.#fill(turtle, pointsOf(first, this.#scale), paintOf(second));
        break;
      case 'clear':
        for (const key of turtle.markKeys) this.#remove(turtle, key);
        turtle.stampKeys.clear();
        turtle.fillKey = undefined;
        break;
      default:
        return;
    }
    this.#turtles.set(id, turtle);
  }

  #add(turtle: Turtle, mark: Mark): number {
    const key = ++this.#lastKey;
    this.#marks.set(key, mark);
    turtle.markKeys.add(key);
    if (mark.kind !== 'lines') this.#lastSolidKey = key;
    return key;
  }

  #remove(turtle: Turtle, key = 0): void {
    this.#marks.delete(key);
    turtle.markKeys.delete(key);
  }

  #move(turtle: Turtle, [x, y, heading]: unknown[]): void {
    const to = pointOf(x, y, this.#scale);
    if (!to || !isNumber(heading)) return;
    if (turtle.ink.paint !== 'none' && !isSamePoint(turtle.at, to)) this.#line(turtle, to);
    turtle.at = to;
    turtle.heading = stretchedHeading(heading, this.#scale);
    if (turtle.look.parts.length > 0) this.#hold(to, turtle.look.reach);
  }

  #line(turtle: Turtle, to: Point): void {
    const { at, ink, runKey = 0 } = turtle;
    const stroke = [{ ...at, startsStroke: true }, to];
    for (const end of stroke) this.#hold(end, ink.width / 2);
    const run = runKey > this.#lastSolidKey ? this.#marks.get(runKey) : undefined;
    if (run?.kind === 'lines' && run.points.length < LONGEST_RUN && isSameInk(run.ink, ink)) {
      const carriesOn = isSamePoint(run.points[run.points.length - 1], at);
      this.#marks.set(runKey, { ...run, points: run.points.concat(carriesOn ? [to] : stroke) });
    } else {
      turtle.runKey = this.#add(turtle, { kind: 'lines', points: stroke, ink });
    }
  }

  #dot(turtle: Turtle, diameter: number, paint: string): void {
    this.#add(turtle, { kind: 'dot', at: turtle.at, diameter, paint });
    this.#hold(turtle.at, diameter / 2);
  }

  #stamp(turtle: Turtle, look: Look): number {
    this.#hold(turtle.at, look.reach);
    return this.#add(turtle, { kind: 'stamp', at: turtle.at, heading: turtle.heading, look });
  }

  #fill(turtle: Turtle, points: Point[], paint: string): void {
    if (turtle.fillKey === undefined) return;
    this.#marks.set(turtle.fillKey, { kind: 'fill', points, paint });
    turtle.fillKey = undefined;
    for (const point of points) this.#hold(point, 0);
  }

  #write(turtle: Turtle, [text, x, y, side, paint, family, size, styles]: unknown[]): void {
    const at = pointOf(x, y, this.#scale);
    if (!at) return;
    const lines = textOf(text).split('\n');
    const align = side === 'center' || side === 'right' ? side : 'left';
    const font = fontOf(family, size, styles);
    this.#add(turtle, { kind: 'text', at, lines, align, paint: paintOf(paint), font });
    const width = Math.max(...lines.map((line) => line.length)) * font.size * LETTER_WIDTH;
    const left = at.x - width * { left: 0, center: 0.5, right: 1 }[align];
    this.#hold({ x: left, y: at.y }, 0);
    this.#hold({ x: left + width, y: at.y + lines.length * font.size * LINE_HEIGHT }, 0);
  }

  #hold({ x, y }: Point, radius: number): void {
    const { left, bottom, right, top } = this.frame;
    const room = radius + FRAME_MARGIN;
    if (x - room >= left && x + room <= right && y - room >= bottom && y + room <= top) return;
    this.frame = {
      left: -grownEdge(-left, room - x),
      bottom: -grownEdge(-bottom, room - y),
      right: grownEdge(right, x + room),
      top: grownEdge(top, y + room),
    };
  }

  /** Without four numbers, goes back to plain pixels. What is drawn keeps its coordinates. */
  #setWorld(edges: unknown[]): void {
    const old = this.#scale;
    if (edges.length === 4 && edges.every(isNumber)) {
      const [left, bottom, right, top] = edges;
      const scale = { x: WORLD.width / (right - left), y: WORLD.height / (top - bottom) };
      const corner = pointOf(left, bottom, scale);
      if (!corner || !isNumber(scale.x / scale.y) || !isNumber(scale.y / scale.x)) return;
      const { x, y } = corner;
      this.#scale = scale;
      this.frame = { left: x, bottom: y, right: x + WORLD.width, top: y + WORLD.height };
    } else {
      this.#scale = { x: 1, y: 1 };
      this.frame = SMALLEST_FRAME;
    }
    const change = { x: this.#scale.x / old.x, y: this.#scale.y / old.y };
    const moved = (point: Corner): Corner => ({ ...point, ...pointOf(point.x, point.y, change) });
    for (const turtle of this.#turtles.values()) turtle.at = moved(turtle.at);
    for (const [key, mark] of this.#marks) {
      if ('at' in mark) this.#marks.set(key, { ...mark, at: moved(mark.at) });
      else this.#marks.set(key, { ...mark, points: mark.points.map(moved) });
    }
  }

  #wipe(): void {
    this.#marks.clear();
    this.#turtles.clear();
    this.background = '#ffffff';
  }
}

function newTurtle(): Turtle {
  const ink = { paint: 'none', width: 1 };
  const at = { x: 0, y: 0 };
  return { at, heading: 0, look: NO_LOOK, ink, markKeys: new Set(), stampKeys: new Map() };
}

function grownEdge(edge: number, needed: number): number {
  if (needed <= edge) return edge;
  return Math.max(edge, Math.min(FURTHEST_EDGE, Math.ceil(needed / FRAME_STEP) * FRAME_STEP));
}

/** World coordinates may stretch one axis more than the other, which bends directions. */
function stretchedHeading(heading: number, scale: Point): number {
  if (scale.x === 1 && scale.y === 1) return heading % 360;
  const angle = ((heading % 360) * Math.PI) / 180;
  return (Math.atan2(Math.sin(angle) * scale.y, Math.cos(angle) * scale.x) * 180) / Math.PI;
}

function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function isSameInk(a: Ink, b: Ink): boolean {
  return a.paint === b.paint && a.width === b.width;
}

function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : '';
}

function sizeOf(value: unknown): number {
  return isNumber(value) ? clamp(value, 0, FURTHEST_EDGE) : 1;
}

function paintOf(value: unknown, otherwise = 'none'): string {
  return typeof value === 'string' && /^#[0-9a-f]{6}$/.test(value) ? value : otherwise;
}

function pointOf(x: unknown, y: unknown, scale: Point): Point | undefined {
  if (!isNumber(x) || !isNumber(y) || !isNumber(scale.x) || !isNumber(scale.y)) return undefined;
  return {
    x: clamp(x * scale.x, -LARGEST_NUMBER, LARGEST_NUMBER),
    y: clamp(y * scale.y, -LARGEST_NUMBER, LARGEST_NUMBER),
  };
}

function pointsOf(pairs: unknown, scale: Point): Point[] {
  return listOf(pairs).flatMap((pair) => pointOf(listOf(pair)[0], listOf(pair)[1], scale) ?? []);
}

function lookOf(givenParts: unknown, outlineWidth: unknown): Look {
  const parts = listOf(givenParts)
    .map(listOf)
    .map(([points, fill, outline]) => ({
      points: pointsOf(points, { x: 1, y: 1 }),
      fill: paintOf(fill),
      outline: paintOf(outline),
    }))
    .filter(({ points }) => points.length > 0);
  const reach = parts
    .flatMap(({ points }) => points)
    .reduce((furthest, { x, y }) => Math.max(furthest, Math.hypot(x, y)), 0);
  return { parts, outlineWidth: sizeOf(outlineWidth), reach };
}

/** The family is a CSS list: the name only if it is plain words, then the nearest generic one. */
function fontOf(givenFamily: unknown, size: unknown, styles: unknown): Font {
  const name = /^[a-z][a-z0-9 -]{0,40}$/i.exec(textOf(givenFamily))?.[0];
  let generic = 'sans-serif';
  if (/courier|mono|consol|fixed/i.test(name ?? '')) generic = 'monospace';
  else if (/times|georgia|^serif/i.test(name ?? '')) generic = 'serif';
  return {
    family: name ? `"${name}", ${generic}` : generic,
    size: sizeOf(size),
    styles: FONT_STYLES.filter((style) => listOf(styles).includes(style)),
  };
}
