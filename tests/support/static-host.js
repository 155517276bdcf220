import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** A plain static host on a free loopback port, with the app under a sub-path. */
export async function startHost(folder = DIST, shouldFail = (_path) => false) {
  const subPath = '/school/maths/';
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(subPath)) return response.writeHead(404).end();
    if (shouldFail(request.url)) return response.writeHead(503).end();
    request.url = request.url.slice(subPath.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
