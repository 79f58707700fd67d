// A field for each custom property: colours, pictures, the font and sizes.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { TAGS, type CustomProperty } from '../catalogue.js';
import type { Editor } from '../editor.js';
import { setStyle, tagOf } from '../draft/draft.js';
import { hexOf, readColor } from '../output/color.js';
import { kindsOf, writeStyle, type StyleKind } from '../output/css.js';
import { renderFault } from './fields.js';
import { checkbox, filePicker, fold, valueOf } from './pieces.js';
import { styleLabel, withCode } from './words.js';

const LEADING = ['accent', 'tile', 'felt', 'card-back', 'card-back-fit', 'sky'];
const MAX_PICTURE_KB = 100;

const PLACEHOLDERS: Readonly<Record<StyleKind, string>> = {
  color: 'Default',
  length: 'In pixels',
  fit: 'cover',
  font: 'Georgia, serif',
  picture: 'A picture’s address',
};

/** A chosen file goes into the CSS itself, so the author has nothing more to upload. */
function embedPicture({ edit, say }: Editor, name: string, file: File): void {
  if (!file.type.startsWith('image/')) return say(`${file.name} is not a picture.`, 'fault');
  if (file.size > MAX_PICTURE_KB * 1000) {
    const advice = 'Put it on your site, and type its address here.';
    return say(`${file.name} is over ${MAX_PICTURE_KB} kB. ${advice}`, 'fault');
  }
  const reader = new FileReader();
  reader.onload = () => edit(setStyle(name, reader.result as string));
  reader.onerror = () => say(`${file.name} could not be read.`, 'fault');
  reader.readAsDataURL(file);
}

function renderProperty(editor: Editor, property: CustomProperty): TemplateResult {
  const { name, description } = property;
  const label = styleLabel(name);
  const typed = editor.draft.styles[name] ?? '';
  const kinds = kindsOf(property);
  const set = (event: Event): void => editor.edit(setStyle(name, valueOf(event)), event.target);
  if (kinds.includes('fit')) {
    const toggle = (): void => editor.edit(setStyle(name, typed === 'contain' ? '' : 'contain'));
    return html`<div class="field long" id=${name}>
      ${checkbox('Show all of the picture on the card backs', typed === 'contain', toggle)}
    </div>`;
  }
  const color = readColor(writeStyle(property, typed) ?? '');
  const well = html`<input
    type="color"
    class=${color ? '' : 'unset'}
    aria-label="Pick: ${label}"
    autocomplete="off"
    .value=${live(color ? hexOf(color) : '#808080')}
    @input=${set}
  />`;
  const pick = ([file]: File[]): void => embedPicture(editor, name, file);
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <div class="joined">
      ${kinds.includes('color') ? well : nothing}
      <input
        id=${name}
        aria-describedby="${name}-help"
        placeholder=${PLACEHOLDERS[kinds[0]]}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(typed)}
        @input=${set}
      />
      ${kinds.includes('picture') ? filePicker('Picture…', pick, { accept: 'image/*' }) : nothing}
    </div>
    <small id="${name}-help"
      >${renderFault(editor, name)}
      ${withCode(description.replace(/,? as `url\(.*?\)`,?/, ''))}</small
    >
  </div>`;
}

export function renderBrand(editor: Editor): TemplateResult {
  const { properties } = TAGS[tagOf(editor.draft)];
  const leading = LEADING.flatMap((name) =>
    properties.filter((each) => each.name === `--pastimes-${name}`),
  );
  const rest = properties.filter((each) => !leading.includes(each));
  const fields = (list: readonly CustomProperty[]): TemplateResult =>
    html`<div class="fields">${list.map((each) => renderProperty(editor, each))}</div>`;
  const pictures = rest.filter((each) => kindsOf(each).includes('picture'));
  return html`${fields(leading)}
  ${pictures.length ? fold('Your own pictures', fields(pictures)) : nothing}
  ${fold('More colours, font and size', fields(rest.filter((each) => !pictures.includes(each))))}`;
}
