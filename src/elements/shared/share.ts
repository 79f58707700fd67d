import { html, nothing, type TemplateResult } from 'lit';
import { givenText } from '../../engine/text.js';
import type { Wording } from '../../locales/wording.js';
import { iconButton } from '../../views/buttons.js';
import { shareMessages } from './share-messages.js';

const SHARE_ICON = 'M12 15V4M8 8l4-4 4 4M6 12v8h12v-8';
export const TICK = 'm6 12.5 4 4 8-8';

/** The parameters that advertising and mailing services add to a link, some of which identify its reader. */
const TRACKING =
  /^(utm_\w+|\w*clid|[gw]braid|gad_\w+|_g[al]|mc_[ce]id|_hs\w+|__hs\w+|igsh\w*|mkt_tok|srsltid|ck_subscriber_id|ml_subscriber\w*|vero_\w+|oly_\w+|_kx)$/i;

export interface Shared {
  readonly text: string;
  readonly url: string;
}

export const wholeText = ({ text, url }: Shared): string => `${text}\n${url}`;

/** Gives whether the page was allowed the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The address that the author gave, or else the post's canonical one, without anything that tracks the
 * reader. It has a fragment only under a hash router, where that names the page.
 */
export function postAddress(given?: unknown): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href;
  const link = Object.assign(document.createElement('a'), {
    href: givenText(given) ?? canonical ?? location.href,
  });
  const isRoute = (hash: string): boolean => /^#!?\//.test(hash);
  const untracked = (query: string): string =>
    query.replace(/\?.*/, (all) => {
      const kept = all
        .slice(1)
        .split('&')
        .filter((pair) => !TRACKING.test(pair.split('=')[0]));
      return kept.length ? `?${kept.join('&')}` : '';
    });
  const route = [link.hash, givenText(given) ? '' : location.hash].find(isRoute) ?? '';
  return untracked(link.href.split('#')[0]) + untracked(route);
}

/** Opens the system's share sheet, or else copies, or else shows the text to copy by hand. */
export class Sharing {
  /** What came of the last try, if there is something to tell. */
  #outcome: { uncopied?: string } | null = null;

  /** `tell` gets a sentence to say, and must have the element drawn again. */
  constructor(
    readonly host: Element,
    readonly wording: () => Wording,
    readonly shared: () => Shared,
    readonly tell: (sentence: string) => void,
  ) {}

  reset(): void {
    this.#outcome = null;
  }

  async share(): Promise<void> {
    const data = this.shared();
    try {
      return await navigator.share(data);
    } catch (error) {
      // The reader closed the sheet. Any other failure means that there is none to be had here.
      if ((error as Error).name === 'AbortError') return;
    }
    const isCopied = await copy(wholeText(data));
    this.#outcome = isCopied ? {} : { uncopied: wholeText(data) };
    this.tell(this.wording()(shareMessages)(isCopied ? 'menu.copied' : 'menu.copyThis'));
    requestAnimationFrame(() => {
      const field = this.host.shadowRoot?.querySelector<HTMLTextAreaElement>('.uncopied textarea');
      field?.focus({ preventScroll: true });
      field?.select();
    });
  }

  renderButton(): TemplateResult {
    const isCopied = this.#outcome && !this.#outcome.uncopied;
    const label = this.wording()(shareMessages)(isCopied ? 'menu.copied' : 'daily.share');
    return iconButton({
      name: 'share',
      label,
      path: isCopied ? TICK : SHARE_ICON,
      press: () => void this.share(),
    });
  }

  renderUncopied(): unknown {
    const uncopied = this.#outcome?.uncopied;
    if (!uncopied) return nothing;
    return html`<label class="uncopied">
      <span .textContent=${this.wording()(shareMessages)('menu.copyThis')}></span>
      <textarea readonly rows="4" .value=${uncopied}></textarea>
    </label>`;
  }
}
