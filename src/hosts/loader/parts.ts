// Fetches the files of the loader's folder, and links them.
//
// They do not import one another. A browser remembers an import that failed for as long as the page
// lives, so a file that others name could never be tried again. Each file hands us a function
// instead, which also lets it run as a classic script, from an origin without CORS.

type Exports = object;
type Factory = (...needed: unknown[]) => void;

/** What the loaders and the games' own files on a page share. The parts call `define`. */
interface Shared {
  define(name: string, needs: string[] | Factory, factory?: Factory): void;
  /** The digest of the build that is in charge: that of the last loader to run, or else of the first game's file. */
  digest?: string;
  /** The digest of the last loader to run. */
  loader?: string;
  /** The loader sets this. It waits for the games' own files that the page is fetching, which hold parts. */
  ownFiles?(): Promise<unknown>;
  /** The loader sets this too. It fetches what the attributes of a tag call for, and never rejects. */
  loadNeeds?(tag: string): Promise<unknown>;
  /** The address of the first of our files to run. A module has none. */
  source?: string;
  readonly parts: Record<string, { needs: string[]; factory: Factory; exports?: Exports }>;
}

/** A digest of this build, which is in the name of each part. The build fills it in. */
declare const DIGEST: string;

/** After so long the reader is offered another try. The first goes on, and may still succeed. */
const PATIENCE_MS = 10_000;

export const shared = ((self as unknown as Record<symbol, Shared>)[
  Symbol.for('pastimes.loader')
] ??= {
  source: (document.currentScript as HTMLScriptElement | null)?.src,
  parts: {},
  define(name, needs, factory): void {
    shared.parts[`./${name}`] ??= factory
      ? { needs: needs as string[], factory }
      : { needs: [], factory: needs as Factory };
  },
});

/** By part. It is emptied when one is late or fails, and `query` then makes each address a new one. */
let fetching: Record<string, Promise<Exports> | undefined> = {};
let query = '';

const byImport = (address: string): Promise<unknown> => import(address);

const byScript = (src: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

/** Only a `meta` may name the folder: what a site lets its users post cannot hold one. */
const namedFolder = (): string | undefined =>
  document.querySelector<HTMLMetaElement>('meta[name=pastimes-folder]')?.content;

function addressOf(file: string): string {
  const folder = namedFolder()?.replace(/\/?$/, '/') ?? shared.source;
  return folder ? new URL(file, new URL(folder, document.baseURI)).href : file;
}

/** An import needs CORS, and Trusted Types forbid a script element, so each stands in for the other. */
function run(name: string): Promise<unknown> {
  const address = addressOf(`${name}.js${query}`);
  const [first, second] = namedFolder() ? [byScript, byImport] : [byImport, byScript];
  return first(address).catch(() => second(address));
}

async function link(name: string): Promise<Exports> {
  if (!shared.parts[name]) await run(name);
  const part = shared.parts[name];
  const exports = {};
  if (part.needs.some((need) => need.startsWith('.') && !shared.parts[need]))
    await shared.ownFiles?.();
  const given: Record<string, unknown> = { exports, require: load };
  const needed = await Promise.all(part.needs.map((need) => given[need] ?? fetchPart(need)));
  // In one task, the parts of a game would hold a slow phone up for a tenth of a second.
  await new Promise((done) => setTimeout(done));
  if (!part.exports) part.factory(...needed);
  return (part.exports ??= exports);
}

const fetchPart = (name: string): Promise<Exports> =>
  (fetching[name] ??= link(name).catch((error) => {
    fetching[name] = undefined;
    throw error;
  }));

/** Whether no loader of another build has taken over. */
export const isInCharge = (): boolean => shared.digest === DIGEST;

/** Gives the exports of the first of the parts. The others are those that it needs. */
async function load(names: string[]): Promise<Exports> {
  const late = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    return (await Promise.race([Promise.all(names.map(fetchPart)), late]))[0];
  } catch {
    fetching = {};
    query = `?${Date.now()}`;
  }
  // A cache may keep this loader for longer than the site keeps its parts. A newer one takes over.
  await Promise.race([late, run('./pastimes')]).catch(() => {});
  if (isInCharge()) {
    console.warn(
      `Pastimes could not load ${addressOf(names[0])}.js. If its folder is elsewhere, add <meta name="pastimes-folder" content="/path/to/pastimes/">.`,
    );
  } else {
    // Otherwise a reload would bring the old files back from the browser's cache.
    const parts = Object.keys(shared.parts).map((name) => addressOf(`${name}.js`));
    const scripts = [...document.scripts].map(({ src }) => src);
    const ours = scripts.filter((src) => src.startsWith(addressOf('./')));
    for (const address of [...parts, ...ours]) {
      fetch(address, { cache: 'reload', mode: 'no-cors' }).catch(() => {});
    }
  }
  throw { isOutdated: !isInCharge() };
}

const inFull = (names: string): string[] => names.split(' ').map((name) => `./${DIGEST}-${name}`);

/** Loads parts by their plain names, with spaces between. */
export const loadNamed = (names: string): Promise<Exports> => load(inFull(names));

/** Fetches parts that are about to be needed. A failure is met again then. */
export function prefetch(names: string): void {
  for (const name of inFull(names)) fetchPart(name).catch(() => {});
}
