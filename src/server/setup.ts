import type { Options } from '../engine/verify.js';
import type { Database } from './database.js';

/** What Node or Cloudflare hands the server with each request. */
export interface Setup extends Pick<Options, 'games'> {
  readonly database: Database;
  /** The origins whose pages may use `/scores`. */
  readonly sites: readonly string[];
  /** Without one, `/admin` is closed. */
  readonly password?: string;
  /** The addresses that the request has come by, with our own peer last. */
  readonly hops: string[];
}

export interface Server {
  Bindings: Setup;
}

/** Reads a list of sites as people write them, with or without `https://` and a path. */
export function readSites(text: string): string[] {
  return (text.match(/[^\s,;]+/g) ?? []).map((site) => {
    const isLocal = /^(localhost|127\.0\.0\.1)\b/i.test(site);
    const address = site.includes('://') ? site : `${isLocal ? 'http' : 'https'}://${site}`;
    if (!/^https?:\/\/[^*]+$/i.test(address) || !URL.canParse(address))
      throw new Error(`“${site}” is not the address of a site, such as https://example.com.`);
    return new URL(address).origin;
  });
}
