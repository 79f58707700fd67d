// Keeps a picture of the block's game in the media library, for feeds, e-mails and readers without the script.

import { takePicture } from '../../builder/picture.js';
import { hash } from '../../engine/random.js';
import { loadGames, previewed } from './preview.js';
import { setup, tell, wp, type Settings } from './wordpress.js';

export interface Picture {
  readonly id: number;
  /** A digest of what it shows. */
  readonly of: number;
  /** Search engines' plugins look for it in the saved post. */
  readonly url?: string;
}

/** Long enough for the author to have stopped typing. */
const SETTLED_MS = 1200;
/** Saving never waits longer than this for a picture. */
const PATIENCE_MS = 15_000;

const UNSEEN =
  /^(won-text|lost-text|contest.*|alt|sound|analytics|share-url|loading|controls|timezone)$/;

async function upload(
  tag: string,
  settings: Settings,
  signal: AbortSignal,
): Promise<Omit<Picture, 'of'>> {
  loadGames(document);
  const picture = await takePicture(tag, { lang: setup.lang, ...settings });
  signal.throwIfAborted();
  const body = new FormData();
  // The file itself is public, so its name must not give a scheduled puzzle away.
  const secret = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  body.append('file', picture, `${tag}-${secret}.png`);
  const post = wp.data.select('core/editor')?.getCurrentPostId();
  if (typeof post === 'number') body.append('post', String(post));
  body.append('pastimes', '1');
  const request = { path: '/wp/v2/media', method: 'POST', body };
  const { id, source_url: url } = await wp.apiFetch<{ id: number; source_url: string }>(request);
  return { id, url };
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
  const [deleted, setDeleted] = wp.element.useState(0);
  const isDue = isInUse && (of !== stored?.of || deleted === stored?.id);

  wp.element.useEffect(() => {
    if (!isInUse || !stored) return;
    wp.apiFetch({ path: `/wp/v2/media/${stored.id}?_fields=id` }).catch(
      ({ code }) => code === 'rest_post_invalid_id' && setDeleted(stored.id),
    );
  }, [isInUse]);

  wp.element.useEffect(() => {
    if (!isDue) return undefined;
    // Undo must take back the author's change, and not the picture of it.
    const keep = (picture?: Picture): void => {
      wp.data.dispatch('core/block-editor').__unstableMarkNextChangeAsNotPersistent();
      store(picture);
    };
    if (!of || !setup.mayUpload) return stored && keep();

    const editor = wp.data.dispatch('core/editor');
    const lock = `pastimes-${Math.random()}`;
    const work = new AbortController();
    const unlock = (): void => void editor?.unlockPostSaving(lock);
    editor?.lockPostSaving(lock);
    const take = async (): Promise<void> => {
      const picture = await upload(tag, Object.fromEntries(shown), work.signal);
      if (!work.signal.aborted) keep({ ...picture, of });
    };
    const fail = (): void => {
      if (!work.signal.aborted) tell('pictureFailed');
      unlock();
    };
    const timers = [
      setTimeout(() => take().then(unlock, fail), SETTLED_MS),
      setTimeout(unlock, PATIENCE_MS),
    ];
    return () => {
      work.abort();
      timers.forEach(clearTimeout);
      unlock();
    };
  }, [isDue, of]);
}
