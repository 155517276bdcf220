import { WebGLRenderer, type Camera, type Scene } from 'three';

const LOOK_EVERY_MS = 2;
const SOON_MS = 400;

/**
 * A canvas that shows finished frames. A page waits for any WebGL canvas that is in it, so a heavy
 * drawing would hold up Stop. Here frames are drawn out of the page, one at a time, and copied in.
 * Throws if there is no WebGL.
 */
export class Screen {
  readonly canvas = document.createElement('canvas');
  private readonly renderer = new WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  private readonly gl = this.renderer.getContext() as WebGL2RenderingContext;
  private size = { width: 1, height: 1 };
  private timer?: ReturnType<typeof setTimeout>;
  private isStale = false;
  private isDisposed = false;
  private isDrawing = false;
  private readonly awaitingFrame: (() => void)[] = [];

  /** `aim` gives the camera for each frame. */
  constructor(
    private readonly scene: Scene,
    private readonly aim: () => Camera,
  ) {
    this.renderer.domElement.addEventListener('webglcontextrestored', this.redraw);
  }

  dispose(): void {
    this.isDisposed = true;
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.canvas.remove();
  }

  resize(width: number, height: number): void {
    const ratio = Math.min(2, devicePixelRatio);
    this.size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    this.redraw();
  }

  readonly redraw = (): void => {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isStale = true;
    if (!this.isDrawing) void this.drawUntilFresh();
  };

  /** For while a program draws flat out, when frames would only slow it. */
  redrawSoon(): void {
    this.timer ??= setTimeout(this.redraw, SOON_MS);
  }

  async png(): Promise<Blob | null> {
    await new Promise<void>((resolve) => {
      this.awaitingFrame.push(resolve);
      this.redraw();
    });
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  private async drawUntilFresh(): Promise<void> {
    this.isDrawing = true;
    do {
      await new Promise(requestAnimationFrame);
      this.isStale = false;
      const awaiting = this.awaitingFrame.splice(0);
      if (!this.isDisposed) await this.draw();
      for (const resolve of awaiting) resolve();
    } while (this.isStale);
    this.isDrawing = false;
  }

  private async draw(): Promise<void> {
    const { canvas, gl, renderer, size } = this;
    const drawn = renderer.domElement;
    if (drawn.width !== size.width || drawn.height !== size.height)
      renderer.setSize(size.width, size.height, false);
    renderer.render(this.scene, this.aim());
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    if (gl.isContextLost()) return;
    gl.deleteSync(fence);
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    canvas.getContext('2d', { alpha: false })?.drawImage(drawn, 0, 0);
  }
}
