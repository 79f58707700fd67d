import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Opener } from '../opener.js';
import { button, filePicker, fold } from './pieces.js';

export function renderOpening(opener: Opener): TemplateResult {
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await opener.openAll([form.querySelector('textarea')!.value])) form.reset();
  };
  return fold(
    'Or open a snippet, a board, a deal or a replay that you have',
    html`<form class="field" @submit=${submit}>
      <label for="pasted">Paste it here</label>
      <textarea
        id="pasted"
        rows="3"
        required
        spellcheck="false"
        aria-describedby="pasted-help"
      ></textarea>
      <small id="pasted-help">
        A snippet from one of your posts, a board’s link or game ID, a solitaire deal or its code, a
        record from a game’s menu, a replay file or a level file. You can also drop a file anywhere
        on this page.
      </small>
      <div class="row">
        <button class="main">Open</button>
        ${filePicker('Choose a file…', (files) => opener.openAll(files), { multiple: true })}
      </div>
    </form>`,
  );
}

/** A paste can come from anywhere on the page, and the question stands at its top. */
function reveal(offer?: Element): void {
  requestAnimationFrame(() => offer?.scrollIntoView({ block: 'center' }));
}

export function renderOffer(opener: Opener): unknown {
  if (!opener.offer) return nothing;
  return html`<div class="offer" role="alert" ${ref(reveal)}>
    <p><b>Showing this draft fetches files from an address that it names.</b></p>
    <div class="row">
      ${button('Open it', () => opener.answer(true), { look: 'main' })}
      ${button('Keep my draft as it is', () => opener.answer(false))}
    </div>
  </div>`;
}
