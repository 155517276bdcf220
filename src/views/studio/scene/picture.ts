import { Color, Scene } from 'three';
import {
  WORN_MODELS,
  type SceneChange,
  type TrackChange,
} from '../../../core/logo/live/scene-changes';
import { Mark, type Form } from '../../../core/logo/world/marks';
import { batchFor, type Batch } from './batches';

/** A frame of many more than this takes so long that a browser may switch its graphics off. */
const MOST_TRIANGLES = 6_000_000;

/** The world as three.js holds it. It outlives any one viewer, so a drawing survives a visit to another view. */
export class Picture {
  readonly scene = Object.assign(new Scene(), { background: new Color(0x000000) });
  camera: readonly number[] | null = null;
  /** Told of every change, and whether the world is a new one. */
  onChange: (isFresh: boolean) => void = () => undefined;
  /** Whether shapes have been left out, because there were too many to draw. */
  isOverfull = false;
  private triangles = 0;
  private forms: Form[] = [];
  private readonly tracks = new Map<number, Map<number, Batch>>();

  apply({ newForms, tracks, camera, background }: SceneChange): void {
    this.forms.push(...newForms);
    for (const track of tracks) this.changeTrack(track);
    if (background !== undefined) this.scene.background.setHex(background);
    this.camera = camera ?? this.camera;
    this.onChange(false);
  }

  clear(): void {
    for (const id of this.tracks.keys())
      this.changeTrack({ id, kept: 0, added: new Float32Array(0) });
    this.forms = [];
    this.isOverfull = false;
    this.onChange(true);
  }

  private changeTrack({ id, kept, added }: TrackChange): void {
    const batches = this.tracks.get(id) ?? new Map<number, Batch>();
    for (const batch of batches.values()) {
      const before = batch.size;
      batch.keepBefore(kept);
      this.triangles -= (before - batch.size) * batch.triangles;
    }
    for (let at = 0; at < added.length; at += Mark.Size) {
      if (this.triangles >= MOST_TRIANGLES && id !== WORN_MODELS) {
        this.isOverfull = true;
        break;
      }
      const form = added[at + Mark.Form];
      let batch = batches.get(form);
      if (!batch) {
        batches.set(form, (batch = batchFor(this.forms[form])));
        this.scene.add(batch);
      }
      batch.addMark(added, at, kept + at / Mark.Size);
      this.triangles += batch.triangles;
    }
    for (const [form, batch] of batches) {
      if (batch.size > 0) {
        batch.flush();
        continue;
      }
      batch.release();
      batch.removeFromParent();
      batches.delete(form);
    }
    if (batches.size > 0) this.tracks.set(id, batches);
    else this.tracks.delete(id);
  }
}
