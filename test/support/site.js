import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A site on loopback that serves the checkout, the bundles at its root, the folder `pastimes/`, and whatever is `put`. */
export async function startSite(port = 0) {
  const routes = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    requests.push(pathname);
    if (routes.has(pathname)) return routes.get(pathname)(response, request);
    const file = await readFile(join(ROOT, pathname))
      .catch(() => readFile(join(ROOT, 'dist', pathname.replace(/^\/pastimes\//, '/auto/'))))
      .catch(() => null);
    const status = file ? 200 : pathname === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, {
      'content-type': TYPES[extname(pathname)] ?? 'text/plain',
      ...(pathname.startsWith('/auto/') && { 'access-control-allow-origin': '*' }),
    });
    response.end(file);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    requests,
    /** Serves a body, or hands the response to a function. Gives the address. */
    put(path, body, headers = {}) {
      const type = `${TYPES[extname(path)] ?? 'text/plain'}; charset=utf-8`;
      const send = (response) =>
        response.writeHead(200, { 'content-type': type, ...headers }).end(body);
      routes.set(path, typeof body === 'function' ? body : send);
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const htmlPage = (body, rootAttributes = 'lang="en"') =>
  `<!doctype html><html ${rootAttributes}><meta name="viewport" content="width=device-width"><title>Post</title><body>${body}`;
