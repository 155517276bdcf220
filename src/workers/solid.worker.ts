import { expose, type Endpoint } from 'comlink';
import loadManifold from 'manifold-3d';
import wasmUrl from 'manifold-3d/manifold.wasm?url';
import type { Drawing } from '../core/logo/export/drawing';
import { solidOf } from '../core/logo/export/solid';
import { paced } from './paced';

const api = {
  async solid(
    drawing: Drawing,
    onProgress: (fraction: number) => void,
  ): Promise<ReturnType<typeof solidOf>> {
    const manifold = await loadManifold({ locateFile: () => wasmUrl });
    manifold.setup();
    return solidOf(drawing, manifold, paced(onProgress));
  },
};

export type SolidApi = typeof api;
expose(api, self as Endpoint);
