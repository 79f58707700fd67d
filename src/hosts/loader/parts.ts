// Fetches the files of the loader's folder, and links them.
//
// They do not import one another. A browser remembers an import that failed for as long as the page
// lives, so a file that others name could never be tried again. Each file exports a function
// instead, and whoever wants one names all that it needs, which then come in one round trip.

type Exports = Record<string, unknown>;
type Factory = (require: (name: string) => Exports, exports: Exports, load: Load) => void;
type Load = (names: string[]) => Promise<Exports>;

/** A digest of all the files, which is in each one's name. The build fills it in. */
declare const DIGEST: string;

const folder = (document.currentScript as HTMLScriptElement).src;
const factories: Record<string, Factory> = {};
const parts: Record<string, Exports> = {};
let failures = 0;

function link(name: string): Exports {
  if (!parts[name]) factories[name](link, (parts[name] = {}), load);
  return parts[name];
}

async function fetchPart(name: string): Promise<void> {
  const address = new URL(`${name}-${DIGEST}.js${failures ? `?${failures}` : ''}`, folder);
  try {
    factories[name] ??= (await import(address.href)).default;
  } catch (error) {
    failures++;
    throw error;
  }
}

/** Gives the exports of the first of the named files. The others are those that it needs. */
export async function load(names: string[]): Promise<Exports> {
  await Promise.all(names.map(fetchPart));
  return link(names[0]);
}
