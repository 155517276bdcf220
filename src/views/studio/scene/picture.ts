import { Color, Scene } from 'three';
import { LOGO_LIMITS } from '../../../core/logo/limits';
import {
  WORN_MODELS,
  type SceneChange,
  type TrackChange,
} from '../../../core/logo/live/scene-changes';
import { Mark, type Form } from '../../../core/logo/world/marks';
import { batchFor, type Batch } from './batches';

/** A frame of many more than this takes so long that a browser may switch its graphics off. */
const MOST_TRIANGLES = 6_000_000;
/** Each stretch of a long track has its own batches, since one that grows is sent to the graphics card whole. */
const MARKS_A_STRETCH = 65_536;
const MARKS_IN_A_SPURT = 1000;

/** The world as three.js holds it. It outlives any one viewer, so a drawing survives a visit to another view. */
export class Picture {
  readonly scene = Object.assign(new Scene(), { background: new Color(0x000000) });
  camera: readonly number[] | null = null;
  /** Told of every change. A `spurt` is a large addition that more will follow. */
  onChange: (kind: 'fresh' | 'spurt' | 'usual') => void = () => undefined;
  /** Whether shapes have been left out, because there were too many to draw. */
  isOverfull = false;
  private marks = 0;
  private triangles = 0;
  private forms: Form[] = [];
  private readonly tracks = new Map<number, Map<number, Batch>>();

  apply({ newForms, tracks, camera, background }: SceneChange, isRunning: boolean): void {
    const marksBefore = this.marks;
    this.forms.push(...newForms);
    for (const track of tracks) this.changeTrack(track);
    if (background !== undefined) this.scene.background.setHex(background);
    this.camera = camera ?? this.camera;
    this.onChange(isRunning && this.marks - marksBefore > MARKS_IN_A_SPURT ? 'spurt' : 'usual');
  }

  clear(): void {
    for (const id of this.tracks.keys())
      this.changeTrack({ id, kept: 0, added: new Float32Array(0) });
    this.forms = [];
    this.isOverfull = false;
    this.onChange('fresh');
  }

  private changeTrack({ id, kept, added }: TrackChange): void {
    const batches = this.tracks.get(id) ?? new Map<number, Batch>();
    for (const batch of batches.values()) {
      const before = batch.size;
      batch.keepBefore(kept);
      this.marks -= before - batch.size;
      this.triangles -= (before - batch.size) * batch.triangles;
    }
    for (let at = 0; at < added.length; at += Mark.Size) {
      if (this.triangles >= MOST_TRIANGLES && id !== WORN_MODELS) {
        this.isOverfull = true;
        break;
      }
      const form = added[at + Mark.Form];
      const place = kept + at / Mark.Size;
      const key = form + LOGO_LIMITS.forms * Math.floor(place / MARKS_A_STRETCH);
      let batch = batches.get(key);
      if (!batch) {
        batches.set(key, (batch = batchFor(this.forms[form])));
        this.scene.add(batch);
      }
      batch.addMark(added, at, place);
      this.marks++;
      this.triangles += batch.triangles;
    }
    for (const [key, batch] of batches) {
      if (batch.size > 0) {
        batch.flush();
        continue;
      }
      batch.release();
      batch.removeFromParent();
      batches.delete(key);
    }
    if (batches.size > 0) this.tracks.set(id, batches);
    else this.tracks.delete(id);
  }
}
