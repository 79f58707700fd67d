import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../editor.js';
import { HOST_NAMES, withEntry } from '../draft/draft.js';
import { addressOfFile } from '../files.js';
import { HOSTS, isServed, uploadOf, type Host } from '../output/hosts.js';
import { pageOf } from '../output/page.js';
import { relevantAttributes } from '../output/relevance.js';
import { cssOfPage } from '../output/snippet.js';
import { copyShown } from './clipboard.js';
import { renderFault, renderFields } from './fields.js';
import { button, choice, step, valueOf } from './pieces.js';

const download = (path: string): TemplateResult =>
  html`<a class="button" href=${addressOfFile(path)} download=${path.split('/').at(-1)!}
    >Download ${path.split('/').at(-1)}</a
  >`;

function renderAddress(editor: Editor, { place }: Host): unknown {
  const { draft, visit } = editor;
  if (!place) return nothing;
  const upload = uploadOf(draft);
  const set = (event: Event): void =>
    visit((each) => ({ ...each, addresses: withEntry(each.addresses, place.key, valueOf(event)) }));
  return html`<div class="field">
    <label for="address">Where will ${upload} be?</label>
    <input
      id="address"
      placeholder=${place.usual + upload}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(draft.addresses[place.key] ?? '')}
      @input=${set}
    />
    <small>${renderFault(editor, 'address')}</small>
  </div>`;
}

function renderCss({ draft, say }: Editor, { cssPlace }: Host): unknown {
  const css = cssOfPage(pageOf(draft));
  if (!css || !cssPlace) return nothing;
  return html`<li>
    <p>For your colours and pictures, paste this ${cssPlace}.</p>
    <pre tabindex="0" role="group" aria-label="The CSS"><code id="css">${css}</code></pre>
    <div class="row">${button('Copy the CSS', async () => say(await copyShown('css')))}</div>
  </li>`;
}

function renderInstalling(editor: Editor, host: Host): unknown {
  const { draft } = editor;
  if (isServed(draft) && !draft.addresses[host.place!.key]) return nothing;
  const files = host.files(draft);
  return html`<li>
    <p>
      ${host.install}
      ${draft.host === 'file' && files.length > 1 ? 'The second file holds your language, and goes beside the first.' : ''}
    </p>
    <div class="row">${files.map(download)}</div>
    ${renderAddress(editor, host)}
  </li>`;
}

export function renderPublishing(editor: Editor): TemplateResult {
  const host = HOSTS[editor.draft.host];
  const hosts = HOST_NAMES.map((value) => ({ value, content: HOSTS[value].title }));
  const forFrame = relevantAttributes(editor.draft).filter(
    ({ name }) => name === 'share-url' && editor.draft.host === 'iframe',
  );
  return step('publish', 'Where do you publish?', [
    choice('Where you publish', hosts, editor.draft.host, (name) =>
      editor.visit((draft) => ({ ...draft, host: name })),
    ),
    html`<ol class="recipe">
      ${renderInstalling(editor, host)}
      <li>
        ${renderFields(editor, forFrame)}
        <p>Copy the snippet. ${host.paste}</p>
      </li>
      ${renderCss(editor, host)}
    </ol>`,
  ]);
}
