// What stands between a real blog and its readers: an optimiser, and a CDN that sends no CORS headers.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { transformSync } from 'esbuild';

const SCRIPT =
  /<script\b(?![^>]*\btype=["'](?:module|importmap))[^>]*\bsrc=["']([^"']+)["'][^>]*><\/script>/g;
const JOINED = '/wp-content/cache/all.js';

/** Minifies a page's scripts, and joins them into one deferred file in another folder. */
export async function optimise(html, origin) {
  const addresses = [...html.matchAll(SCRIPT)].map(([, address]) => address);
  const texts = await Promise.all(addresses.map(async (each) => (await fetch(each)).text()));
  const joined = texts.map((text) => transformSync(text, { minify: true }).code);
  return {
    html: html
      .replace(SCRIPT, '')
      .replace('</body>', `<script defer src="${origin}${JOINED}"></script></body>`),
    files: { [JOINED]: joined.join('\n') },
  };
}

/** Pulls each file from the blog. */
export async function startCdn(origin) {
  const cdn = { requests: [] };
  const server = createServer(async ({ url }, response) => {
    cdn.requests.push(url);
    const pulled = await fetch(origin + url);
    response.writeHead(pulled.status, { 'content-type': pulled.headers.get('content-type') });
    response.end(Buffer.from(await pulled.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  cdn.origin = `http://127.0.0.1:${server.address().port}`;
  /** Points every address of a static file at the CDN, as its plugin would. */
  cdn.rewrite = (html) => html.replaceAll(`${origin}/wp-content/`, `${cdn.origin}/wp-content/`);
  return cdn;
}
