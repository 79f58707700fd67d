import { html, nothing, type TemplateResult } from 'lit';
import type { BlockLink } from '../block-link.js';
import type { Checker } from '../checker.js';
import type { Editor } from '../editor.js';
import { HOSTS } from '../output/hosts.js';
import { copyShown } from './clipboard.js';
import { button, type Panel } from './pieces.js';
import { plainMessage } from './words.js';

/** On a narrow window, the preview can lie over the page. */
const renderPeek = ({ isOn, toggle }: Panel): TemplateResult =>
  html`<button class="to-preview" aria-expanded=${isOn} aria-controls="preview" @click=${toggle}>
    ${isOn ? 'Close' : 'Preview'}
  </button>`;

const renderProblem = ({ problems: [first] }: Editor): TemplateResult =>
  html`<p class="fault" role="status">${first ? plainMessage(first) : nothing}</p>`;

export const renderBlockDock = (editor: Editor, block: BlockLink, peek: Panel): TemplateResult =>
  html`<section class="dock" aria-labelledby="dock-title">
    <h2 id="dock-title">
      ${block.isLooking ? 'Your block stays as it is until you edit this' : 'Your block follows each change'}
    </h2>
    ${renderPeek(peek)} ${button('Back to the post', () => block.close(), { look: 'main' })}
    ${renderProblem(editor)}
  </section>`;

/** The snippet, which stays in view. */
export function renderDock(
  editor: Editor,
  snippet: string,
  checker: Checker,
  peek: Panel,
): TemplateResult {
  const { draft, say } = editor;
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
    ${renderPeek(peek)} ${button('Copy the snippet', copy, { look: 'main' })}
    <pre
      tabindex="0"
      role="group"
      aria-label="The snippet"
    ><code id="snippet">${snippet}</code></pre>
    ${renderProblem(editor)}
  </section>`;
}
