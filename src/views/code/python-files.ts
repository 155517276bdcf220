import lock from 'pyodide/pyodide-lock.json?url';
import runtime from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { PythonFiles } from '../../workers/python.worker';
import workerUrl from '../../workers/python.worker?worker&url';

const CACHE = `slow-and-steady-python ${location.pathname}`;
/** For the progress bar only: a compressed download does not say how big it will be. */
const ABOUT_BYTES = 13_500_000;
const SCRIPT = 'text/javascript';

/** Offline use needs a secure address and unblocked storage. Without them, Python is just downloaded. */
async function openCache(): Promise<Cache | undefined> {
  return isSecureContext ? caches.open(CACHE).catch(() => undefined) : undefined;
}

/** Fetches Python when it is first needed, and keeps it, so that it works offline from then on. */
export async function fetchPython(
  onProgress: (fraction: number) => void,
): Promise<{ code: Blob; files: PythonFiles }> {
  const cache = await openCache();
  let received = 0;
  const load = async (url: string, type = ''): Promise<Blob> => {
    const kept = await cache?.match(url);
    const response = kept ?? (await fetch(url).catch(() => undefined));
    if (!response?.ok || !response.body)
      throw new Error('Python could not be downloaded. Check the connection, and try again.');
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out) {
        onProgress(Math.min(1, (received += chunk.length) / ABOUT_BYTES));
        out.enqueue(chunk);
      },
    });
    const file = new Blob([await new Response(response.body.pipeThrough(counter)).arrayBuffer()], {
      type,
    });
    if (!kept) await cache?.put(url, new Response(file)).catch(() => undefined);
    return file;
  };
  const [code, ...files] = await Promise.all([
    // Our own code is kept with the rest of the app, and changes with it.
    fetch(workerUrl).then(async (response) => new Blob([await response.text()], { type: SCRIPT })),
    load(loader, SCRIPT),
    load(runtime, SCRIPT),
    load(wasm, 'application/wasm'),
    load(library),
    load(lock),
  ]);
  const current = [loader, runtime, wasm, library, lock].map(
    (url) => new URL(url, location.href).href,
  );
  for (const request of (await cache?.keys()) ?? [])
    if (!current.includes(request.url)) void cache?.delete(request);
  return {
    code,
    files: {
      loader: files[0],
      runtime: files[1],
      wasm: files[2],
      library: files[3],
      lock: files[4],
    },
  };
}
