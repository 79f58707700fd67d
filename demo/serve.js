// Serves the demo on loopback alone: on port 8000, or PORT, or any other if that one is taken.

import { startSite } from '../test/support/site.js';

const site = await startSite(Number(process.env.PORT ?? 8000)).catch(() => startSite());
for (const path of ['/', '/demo', '/demo/']) {
  site.put(path, (response) => response.writeHead(302, { location: '/demo/index.html' }).end());
}
console.log(`The demo is at ${site.origin}/demo/index.html`);
