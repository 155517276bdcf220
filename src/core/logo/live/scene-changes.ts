import { addModel, modelPlacement } from '../world/drawing';
import { Marks, type Form } from '../world/marks';
import { Pose } from '../world/pose';
import type { Turtle } from '../world/turtle';
import { length, subtract } from '../world/vectors';
import { CAMERA, type World } from '../world/world';

/** The track that holds the models that turtles are wearing. */
export const WORN_MODELS = 0;

export interface TrackChange {
  readonly id: number;
  /** How many of the marks already shown stay. The added ones follow them. */
  readonly kept: number;
  readonly added: Float32Array;
}

/** What a viewer must do to catch up. A part is left out if it has not changed. */
export interface SceneChange {
  readonly newForms: readonly Form[];
  readonly tracks: readonly TrackChange[];
  /** Snappy's placement, then how far away its anchor is. */
  readonly camera?: readonly number[];
  readonly background?: number;
}

const sameNumbers = (a: ArrayLike<number>, b: ArrayLike<number>): boolean => {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
};

/** Remembers what a viewer has been shown, so that adding to a large drawing sends only the addition. */
export class SceneWatcher {
  private forms = 0;
  private readonly shown = new Map<Turtle, { count: number; worn: Float32Array }>();
  private worn: Float32Array = new Float32Array(0);
  private camera: readonly number[] = [];
  private background = -1;

  constructor(private readonly world: World) {}

  /** Null if nothing has changed. `isFinal` thaws a picture that the program left frozen. */
  change(isFinal: boolean): SceneChange | null {
    const { world } = this;
    if (!world.isRendered && !isFinal) return null;
    const tracks = this.trackChanges(isFinal);
    const snappy = world.turtle(CAMERA);
    const camera = [
      ...snappy.pose.subarray(0, Pose.Anchor),
      length(subtract(snappy.anchor, snappy.vector(Pose.Position))),
    ];
    const change = {
      newForms: world.forms.slice(this.forms),
      tracks,
      camera: sameNumbers(camera, this.camera) ? undefined : camera,
      background: world.background === this.background ? undefined : world.background,
    };
    if (tracks.length === 0 && !change.camera && change.background === undefined) return null;
    this.forms = world.forms.length;
    this.camera = camera;
    this.background = world.background;
    return change;
  }

  private trackChanges(isFinal: boolean): TrackChange[] {
    const changes: TrackChange[] = [];
    for (const turtle of this.shown.keys()) {
      if (!turtle.isGone) continue;
      this.shown.delete(turtle);
      changes.push({ id: turtle.id, kept: 0, added: new Float32Array(0) });
    }
    for (const turtle of this.world.turtles.values()) {
      if (!turtle.isRendered && !isFinal) continue;
      const { marks, id } = turtle;
      const before = this.shown.get(turtle)?.count ?? 0;
      const kept = Math.min(before, marks.changedFrom);
      if (kept < before || kept < marks.count) changes.push({ id, kept, added: marks.slice(kept) });
      marks.changedFrom = marks.count;
      this.shown.set(turtle, { count: marks.count, worn: this.modelOf(turtle) });
    }
    const parts = [...this.shown.values()].map((turtle) => turtle.worn);
    const worn = new Float32Array(parts.reduce((total, part) => total + part.length, 0));
    parts.reduce((at, part) => (worn.set(part, at), at + part.length), 0);
    if (!sameNumbers(worn, this.worn)) changes.push({ id: WORN_MODELS, kept: 0, added: worn });
    this.worn = worn;
    return changes;
  }

  private modelOf(turtle: Turtle): Float32Array {
    const marks = new Marks();
    const { style } = turtle;
    const model = this.world.models.get(style.model);
    const isTooBig = (model?.length ?? 0) * this.world.turtles.size > MOST_WORN_NUMBERS;
    if (style.isShown && model)
      addModel(
        marks,
        isTooBig ? this.world.model('myrtle') : model,
        modelPlacement(turtle),
        style,
        this.world.palette,
        0,
      );
    return marks.slice();
  }
}

/** Worn models are placed afresh for every frame, so a crowd in huge ones appears as plain turtles. */
const MOST_WORN_NUMBERS = 3_000_000;
