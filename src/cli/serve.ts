import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/input-error';

/** Browsers keep saved work by port, so the usual one is tried first. */
const USUAL_PORT = 4173;
const SPARE_PORTS = 20;

export async function serve(port?: number): Promise<void> {
  const app = fileURLToPath(new URL(/* @vite-ignore */ '../../dist', import.meta.url));
  const server = createServer(sirv(app, { dev: true, etag: true }));
  const last = port ?? USUAL_PORT + SPARE_PORTS;
  for (let candidate = port ?? USUAL_PORT; !server.listening; candidate++) {
    try {
      await once(server.listen(candidate, '127.0.0.1'), 'listening');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (candidate === last)
        throw new InputError(`Port ${candidate} is in use. Choose another with --port.`);
    }
  }
  console.log(`Slow & Steady is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  console.log('Press Ctrl+C to stop.');
}
