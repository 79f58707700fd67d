// Keeps a picture of the block's game in the media library, for feeds, e-mails and readers without the script.

import { takePicture } from '../../builder/picture.js';
import { hash } from '../../engine/random.js';
import { loadGames, previewed } from './preview.js';
import { setup, wp, type Settings } from './wordpress.js';

export interface Picture {
  readonly id: number;
  /** A digest of what it shows. */
  readonly of: number;
}

/** Long enough for the author to have stopped typing. */
const SETTLED_MS = 1200;
/** Saving never waits longer than this for a picture. */
const PATIENCE_MS = 15_000;

const UNSEEN = /^(won-text|lost-text|contest.*|alt|sound|loading|controls|timezone)$/;

async function upload(tag: string, settings: Settings, signal: AbortSignal): Promise<number> {
  loadGames(document);
  const picture = await takePicture(tag, { lang: setup.lang, ...settings });
  signal.throwIfAborted();
  const body = new FormData();
  body.append('file', picture, `${tag}.png`);
  body.append('pastimes', '1');
  return (await wp.apiFetch<Picture>({ path: '/wp/v2/media', method: 'POST', body })).id;
}

/**
 * Opening a post changes nothing, so a block takes a picture only once it `isInUse`. A daily game has
 * none, since it would be out of date by tomorrow. Nor has a timed one, whose board is covered.
 */
export function usePicture(
  tag: string,
  given: Settings,
  stored: Picture | undefined,
  isInUse: boolean,
  store: (picture?: Picture) => void,
): void {
  const isPictured =
    tag in setup.tags &&
    !tag.startsWith('pastimes-') &&
    given.seed !== 'daily' &&
    !given['time-limit'];
  const shown = Object.entries(isPictured ? previewed(tag, given) : {}).filter(
    ([name]) => !UNSEEN.test(name),
  );
  const of = isPictured ? hash(JSON.stringify([tag, shown.sort()])) : undefined;
  const isDue = isInUse && of !== stored?.of;

  wp.element.useEffect(() => {
    if (!isDue) return undefined;
    // Undo must take back the author's change, and not the picture of it.
    const keep = (picture?: Picture): void => {
      wp.data.dispatch('core/block-editor').__unstableMarkNextChangeAsNotPersistent();
      store(picture);
    };
    if (stored) keep();
    if (!of || !setup.mayUpload) return undefined;

    const editor = wp.data.dispatch('core/editor');
    const lock = `pastimes-${Math.random()}`;
    const work = new AbortController();
    const unlock = (): void => void editor?.unlockPostSaving(lock);
    editor?.lockPostSaving(lock);
    const take = async (): Promise<void> => {
      const id = await upload(tag, Object.fromEntries(shown), work.signal);
      if (!work.signal.aborted) keep({ id, of });
    };
    // Without a picture, the link to the post stands alone.
    const timers = [
      setTimeout(() => take().then(unlock, unlock), SETTLED_MS),
      setTimeout(unlock, PATIENCE_MS),
    ];
    return () => {
      work.abort();
      timers.forEach(clearTimeout);
      unlock();
    };
  }, [isDue, of]);
}
