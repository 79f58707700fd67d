// Keeps the elements of one pile in step with a description of it. Templates would do, but a draw
// changes dozens of cards, and on a slow phone they take too much of the frame for that.

import { Directive, directive } from 'lit/directive.js';

/** An attribute with no value is left out. */
type Attributes = Readonly<Record<string, string | undefined>>;

export interface SpotDescription {
  readonly attributes: Attributes;
  /** Those of the card or the slot that lies in the spot. */
  readonly content: Attributes;
  /** The picture on that card or slot. It is drawn again only when its `key` changes. */
  readonly picture?: { readonly key: unknown; draw(): Node | null };
  readonly label?: string;
}

const newDiv = (): HTMLElement => document.createElement('div');

function setAttributes(element: Element, now: Attributes, before: Attributes = {}): void {
  for (const name in before) {
    if (before[name] && !now[name]) element.removeAttribute(name);
  }
  for (const name in now) {
    const value = now[name];
    if (value && value !== before[name]) element.setAttribute(name, value);
  }
}

function newLabel(text: string): HTMLElement {
  const label = document.createElement('span');
  setAttributes(label, { class: [...text][1] ? 'tag wordy' : 'tag', part: 'label' });
  label.textContent = text;
  return label;
}

class SpotDom {
  readonly element = newDiv();
  readonly #content = this.element.appendChild(newDiv());
  #shown?: SpotDescription;

  show(spot: SpotDescription): void {
    const before = this.#shown;
    if (spot === before) return;
    this.#shown = spot;
    setAttributes(this.element, spot.attributes, before?.attributes);
    setAttributes(this.#content, spot.content, before?.content);
    if (spot.picture?.key !== before?.picture?.key) {
      const picture = spot.picture?.draw();
      this.#content.replaceChildren(...(picture ? [picture] : []));
    }
    if (spot.label !== before?.label) {
      this.#content.nextSibling?.remove();
      if (spot.label) this.element.append(newLabel(spot.label));
    }
  }
}

class PileDom extends Directive {
  readonly #element = newDiv();
  readonly #spots: SpotDom[] = [];
  #attributes?: Attributes;

  render(attributes: Attributes, spots: readonly SpotDescription[]): HTMLElement {
    setAttributes(this.#element, attributes, this.#attributes);
    this.#attributes = attributes;
    for (const { element } of this.#spots.splice(spots.length)) element.remove();
    spots.forEach((description, index) => {
      const spot = (this.#spots[index] ??= new SpotDom());
      spot.show(description);
      if (!spot.element.parentNode) this.#element.append(spot.element);
    });
    return this.#element;
  }
}

export const pileDom = directive(PileDom);
