// All of WebGL is here, so that no drawing, however heavy, can hold up the page.
import { expose, type Endpoint } from 'comlink';
import type { SceneChange } from '../core/logo/live/scene-changes';
import { Painter, type PainterNews } from './scene/painter';
import type { Ball, Hand } from './scene/eye';

let painter: Painter | undefined;
let logo: MessagePort | undefined;

const api = {
  /** Throws if there is no WebGL. */
  start(canvas: OffscreenCanvas, onNews: (news: PainterNews) => void): void {
    painter = new Painter(canvas, onNews);
  },
  /** Takes changes from the Logo worker, asking for one at a time. */
  follow(port: MessagePort): void {
    logo?.close();
    logo = port;
    port.addEventListener('message', ({ data }: MessageEvent<SceneChange>) => {
      painter?.apply(data);
      port.postMessage(null);
    });
    port.start();
    if (painter) port.postMessage(null);
  },
  resize: (width: number, height: number): void => painter?.resize(width, height),
  look: (hand: Hand): void => painter?.look(hand),
  bounds: (): Ball | null => painter?.bounds() ?? null,
  png: (): Promise<Blob> | undefined => painter?.png(),
};

export type SceneApi = typeof api;
expose(api, self as Endpoint);
