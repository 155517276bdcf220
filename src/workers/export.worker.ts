import { expose, type Endpoint } from 'comlink';
import loadManifold from 'manifold-3d';
import wasmUrl from 'manifold-3d/manifold.wasm?url';
import type { Drawing } from '../core/logo/export/drawing';
import { solidOf, type Solid } from '../core/logo/export/solid';
import { svgOf } from '../core/logo/export/svg';
import { progressReporter } from './progress';

// Files go back as blobs, which the page need not copy.
const api = {
  svg: (drawing: Drawing): Blob => new Blob([svgOf(drawing, progressReporter())]),

  async solid(drawing: Drawing): Promise<Omit<Solid, 'stl'> & { stl: Blob }> {
    const manifold = await loadManifold({ locateFile: () => wasmUrl });
    manifold.setup();
    const solid = solidOf(drawing, manifold, progressReporter());
    return { ...solid, stl: new Blob([solid.stl]) };
  },
};

export type ExportApi = typeof api;
expose(api, self as Endpoint);
