import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import type { Wording } from '../../locales/wording.js';
import { iconButton } from '../../views/buttons.js';
import type { Context } from './context.js';
import { frameMessages } from './messages.js';
import { gameName, outcomeFigures, placeText } from './outcome.js';
import { shareMessages } from './share-messages.js';

const SHARE_ICON = 'M12 15V4M8 8l4-4 4 4M6 12v8h12v-8';
export const TICK = 'm6 12.5 4 4 8-8';

/** A result to post. It tells nothing of the board. */
export function resultText<T extends GameTypes>(context: Context<T>): string {
  const game = context.session.phase.game!;
  const { wording } = context.language;
  const text = wording(shareMessages);
  const separator = wording(frameMessages)('separator');
  const { status, seed, score, hints, undos, assisted } = context.result;
  const mark = status === 'won' ? '🏆' : status === 'lost' ? '❌' : '⏳';
  const lines = [
    [gameName(context), seed, placeText(game, wording)],
    [
      `${mark} ${outcomeFigures(context).join(separator)}`,
      status === 'won' && assisted && text('assisted'),
    ],
    [
      score !== null && `${text('score')} ${context.language.speech.figure(score)}`,
      text('hints', { count: hints }),
      text('undos', { count: undos }),
    ],
  ];
  return lines.map((line) => line.filter(Boolean).join(separator)).join('\n');
}

/** Gives whether the page was allowed the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The post's own address where it gives one, since a reader may have come by a tracking link. */
export const postAddress = (): string =>
  (document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ?? location.href).split(
    '#',
  )[0];

/** A Share button. It opens the system's share sheet, or else copies, or else shows the text to copy by hand. */
export class ShareButton {
  /** What came of pressing it, if there is something to tell. */
  #outcome: { uncopied?: string } | null = null;

  reset(): void {
    this.#outcome = null;
  }

  /** `tell` gets a sentence to say, and must have the button drawn again. */
  render(
    wording: Wording,
    shared: () => { text: string; url: string },
    tell: (sentence: string) => void,
  ): TemplateResult {
    const text = wording(shareMessages);
    const uncopied = this.#outcome?.uncopied;
    if (uncopied)
      return html`<textarea
        readonly
        aria-label=${text('menu.copyThis')}
        .value=${uncopied}
      ></textarea>`;
    const share = async (): Promise<void> => {
      const data = shared();
      try {
        return await navigator.share(data);
      } catch (error) {
        // The reader closed the sheet. Any other failure means that there is none to be had here.
        if ((error as Error).name === 'AbortError') return;
      }
      const whole = `${data.text}\n${data.url}`;
      const isCopied = await copy(whole);
      this.#outcome = isCopied ? {} : { uncopied: whole };
      tell(text(isCopied ? 'menu.copied' : 'menu.copyThis'));
    };
    const label = text(this.#outcome ? 'menu.copied' : 'daily.share');
    const path = this.#outcome ? TICK : SHARE_ICON;
    return iconButton({ name: 'share', label, path, press: share });
  }
}
