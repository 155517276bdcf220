import {
  AmbientLight,
  DirectionalLight,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Vector } from '../../../core/logo/world/vectors';
import { CAMERA_DISTANCE } from '../../../core/logo/world/world';
import type { Picture } from './picture';

const FIELD_OF_VIEW = 60;
/** In a window narrower than this, the view widens, so that a game's sides stay in it. */
const NARROWEST = 1.25;
const KEY_TURN = Math.PI / 18;
const KEY_PAN = 30;

/** Shows a picture, drawing a frame only when something has changed. Throws if there is no WebGL. */
export class Viewer {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new PerspectiveCamera();
  /** The person's own turning and zooming, in Snappy's terms, so that both can move the view at once. */
  private readonly hand = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private readonly sizeWatcher = new ResizeObserver(() => this.resize());
  private frame = 0;

  constructor(
    private readonly holder: HTMLElement,
    private readonly picture: Picture,
  ) {
    this.renderer = new WebGLRenderer({ antialias: true });
    this.renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    holder.append(this.renderer.domElement);

    // The light rides with the camera. A face seen square on shows very nearly its own colour.
    const sun = new DirectionalLight(0xffffff, 0.74 * Math.PI);
    sun.position.set(-0.45, 0.65, 1);
    this.camera.add(new AmbientLight(0xffffff, 0.4 * Math.PI), sun, sun.target);
    picture.scene.add(this.camera);

    this.controls = new OrbitControls(this.hand, this.renderer.domElement);
    this.controls.addEventListener('change', this.redraw);
    this.renderer.domElement.addEventListener('webglcontextrestored', this.redraw);
    picture.onChange = (isFresh) => (isFresh ? this.home() : this.redraw());
    this.home();
    this.sizeWatcher.observe(holder);
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.picture.onChange = () => undefined;
    this.camera.removeFromParent();
    this.sizeWatcher.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  /** Back to what Snappy sees. */
  home(): void {
    this.hand.position.set(0, 0, 0);
    this.controls.target.set(0, 0, -CAMERA_DISTANCE);
    this.controls.update();
    this.redraw();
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

  /** The browser keeps a WebGL frame only until it is shown, so this draws one to save. */
  png(): Promise<Blob | null> {
    this.draw();
    return new Promise((resolve) => this.renderer.domElement.toBlob(resolve));
  }

  private readonly redraw = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  };

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.holder;
    if (width === 0 || height === 0) return;
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    const halfHeight =
      Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.max(1, NARROWEST / this.camera.aspect);
    this.camera.fov = 2 * MathUtils.radToDeg(Math.atan(halfHeight));
    this.draw();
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

  private draw(): void {
    const { camera, hand, renderer } = this;
    const toWorld = this.snappysFrame();
    hand.updateMatrix();
    const reach = hand.position.distanceTo(this.controls.target) * toWorld.getMaxScaleOnAxis();
    toWorld.multiply(hand.matrix).decompose(camera.position, camera.quaternion, new Vector3());
    camera.near = reach / 50;
    camera.far = Math.max(20_000, reach * 100);
    camera.updateProjectionMatrix();
    renderer.render(this.picture.scene, camera);
  }
}
