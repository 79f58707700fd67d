import { html, nothing, type TemplateResult } from 'lit';
import type { Checker } from '../checker.js';
import type { Editor } from '../editor.js';
import { HOSTS } from '../output/hosts.js';
import { copyShown } from './clipboard.js';
import { button } from './pieces.js';
import { plainMessage } from './words.js';

/** On a narrow window, whether the preview lies over the page. */
interface Peek {
  readonly isOn: boolean;
  toggle(): void;
}

/** The snippet, which stays in view. */
export function renderDock(
  { draft, problems, say }: Editor,
  snippet: string,
  checker: Checker,
  peek: Peek,
): TemplateResult {
  const host = HOSTS[draft.host];
  // The check comes second, since a browser lets a page copy only right after a click.
  const copy = async (): Promise<void> => {
    const reply = await copyShown('snippet');
    const problem = await checker.warning();
    if (problem)
      say(`${reply} But it is not ready for your page. ${plainMessage(problem)}`, 'fault');
    else say(`${reply} ${host.paste}`);
  };
  return html`<section class="dock" aria-labelledby="dock-title">
    <h2 id="dock-title">Snippet for <a href="#publish">${host.title}</a></h2>
    <button
      class="to-preview"
      aria-expanded=${peek.isOn}
      aria-controls="preview"
      @click=${peek.toggle}
    >
      ${peek.isOn ? 'Close' : 'Preview'}
    </button>
    ${button('Copy the snippet', copy, { look: 'main' })}
    <pre
      tabindex="0"
      role="group"
      aria-label="The snippet"
    ><code id="snippet">${snippet}</code></pre>
    <p class="fault" role="status">${problems.length ? plainMessage(problems[0]) : nothing}</p>
  </section>`;
}
