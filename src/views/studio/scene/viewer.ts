import {
  AmbientLight,
  DirectionalLight,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Vector3,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Vector } from '../../../core/logo/world/vectors';
import { CAMERA_DISTANCE } from '../../../core/logo/world/world';
import type { Picture } from './picture';
import { Screen } from './screen';

const FIELD_OF_VIEW = 60;
/** In a window narrower than this, the view widens, so that a game's sides stay in it. */
const NARROWEST = 1.25;
const NEAREST = 0.5;
const KEY_TURN = Math.PI / 18;
const KEY_PAN = 30;

/** Shows a picture, drawing a frame only when something has changed. Throws if there is no WebGL. */
export class Viewer {
  private readonly screen: Screen;
  private readonly camera = new PerspectiveCamera();
  /** The person's own turning and zooming, in Snappy's terms, so that both can move the view at once. */
  private readonly hand = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private readonly sizeWatcher = new ResizeObserver(() => this.resize());

  constructor(
    private readonly holder: HTMLElement,
    private readonly picture: Picture,
  ) {
    this.screen = new Screen(picture.scene, () => this.aim());
    holder.append(this.screen.canvas);

    // The light rides with the camera. A face seen square on shows very nearly its own colour.
    const sun = new DirectionalLight(0xffffff, 0.74 * Math.PI);
    sun.position.set(-0.45, 0.65, 1);
    this.camera.add(new AmbientLight(0xffffff, 0.4 * Math.PI), sun, sun.target);
    picture.scene.add(this.camera);

    this.controls = new OrbitControls(this.hand, this.screen.canvas);
    this.controls.minDistance = NEAREST;
    this.controls.addEventListener('change', this.screen.redraw);
    picture.onChange = (kind) => {
      if (kind === 'fresh') this.home();
      else if (kind === 'spurt') this.screen.redrawSoon();
      else this.screen.redraw();
    };
    this.home();
    this.sizeWatcher.observe(holder);
  }

  dispose(): void {
    this.picture.onChange = () => undefined;
    this.camera.removeFromParent();
    this.sizeWatcher.disconnect();
    this.controls.dispose();
    this.screen.dispose();
  }

  /** Back to what Snappy sees. */
  home(): void {
    this.hand.position.set(0, 0, 0);
    this.controls.target.set(0, 0, -CAMERA_DISTANCE);
    this.controls.update();
    this.screen.redraw();
  }

  fit({ centre, radius }: { centre: Vector; radius: number }): void {
    const toWorld = this.snappysFrame();
    const away = this.hand.position.clone().sub(this.controls.target).normalize();
    const distance =
      Math.max(10, radius) /
      Math.sin(MathUtils.degToRad(FIELD_OF_VIEW / 2)) /
      toWorld.getMaxScaleOnAxis();
    this.controls.target.set(...centre).applyMatrix4(toWorld.invert());
    this.hand.position.copy(this.controls.target).addScaledVector(away, distance);
    this.controls.update();
  }

  zoom(factor: number): void {
    this.hand.position.lerp(this.controls.target, 1 - 1 / factor);
    this.controls.update();
  }

  /** Each of `right` and `up` is −1, 0 or 1. */
  nudge(right: number, up: number, isPan: boolean): void {
    if (isPan) return this.controls.pan(-right * KEY_PAN, up * KEY_PAN);
    this.controls.rotateLeft(-right * KEY_TURN);
    return this.controls.rotateUp(up * KEY_TURN);
  }

  png(): Promise<Blob | null> {
    return this.screen.png();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.holder;
    if (width === 0 || height === 0) return;
    this.camera.aspect = width / height;
    const halfHeight =
      Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.max(1, NARROWEST / this.camera.aspect);
    this.camera.fov = 2 * MathUtils.radToDeg(Math.atan(halfHeight));
    this.screen.resize(width, height);
  }

  /** From the hand's space to the world, scaled so that the hand turns about Snappy's anchor. */
  private snappysFrame(): Matrix4 {
    const numbers = this.picture.camera;
    if (!numbers) return new Matrix4().setPosition(0, 0, CAMERA_DISTANCE);
    const [position, right, forward, up] = [0, 3, 6, 9].map((at) =>
      new Vector3().fromArray(numbers, at),
    );
    const scale = numbers[12] < 1 ? 1 : numbers[12] / CAMERA_DISTANCE;
    return new Matrix4()
      .makeBasis(right, up, forward.negate())
      .scale(new Vector3().setScalar(scale))
      .setPosition(position);
  }

  private aim(): PerspectiveCamera {
    const { camera, hand } = this;
    const toWorld = this.snappysFrame();
    hand.updateMatrix();
    const reach = hand.position.distanceTo(this.controls.target) * toWorld.getMaxScaleOnAxis();
    toWorld.multiply(hand.matrix).decompose(camera.position, camera.quaternion, new Vector3());
    camera.near = reach / 50;
    camera.far = Math.max(20_000, reach * 100);
    camera.updateProjectionMatrix();
    return camera;
  }
}
