import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { TAGS } from './catalogue.js';
import { dayInHand } from './draft/days.js';
import { isByDay, sheetKey, tagOf, type Draft } from './draft/draft.js';
import { addressOfFile } from './files.js';
import type { Values } from './games.js';
import { stylesOf } from './output/css.js';
import { languageFile } from './output/language.js';
import { asShown, isRecording, previewAttributes } from './output/previewing.js';
import type { FrameSize } from './output/snippet.js';
import type { PreviewedGame } from './previewed-game.js';

/** Long enough for a half-typed value not to be dealt, or fetched. */
const TYPING_MS = 200;
/** Pixels that keep a rounded height from bringing a scroll bar. */
const SLACK = 2;

/** A game that is on the page already changes its words when they arrive. */
function loadLanguage(file: string | null): void {
  if (!file || document.querySelector(`script[data-file="${file}"]`)) return;
  const script = Object.assign(document.createElement('script'), { src: addressOfFile(file) });
  script.dataset.file = file;
  // The next edit then tries again.
  script.onerror = () => script.remove();
  document.head.append(script);
}

/** Keeps a live element in step with the draft. It is changed in place, so a game goes on. */
export class Preview implements ReactiveController {
  element!: HTMLElement;
  /** The size at which a diagram is drawn. */
  size?: FrameSize;

  readonly #draft: () => Draft;
  readonly #previewed: PreviewedGame;
  readonly #sizes: ResizeObserver;
  #shown?: Draft;
  #subject = '';
  #timer?: number;

  constructor(
    host: ReactiveControllerHost,
    draft: () => Draft,
    previewed: PreviewedGame,
    readonly defaults: () => Values,
  ) {
    host.addController(this);
    this.#draft = draft;
    this.#previewed = previewed;
    this.#sizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = {
        width: Math.ceil(contentRect.width),
        height: Math.ceil(contentRect.height) + SLACK,
      };
      host.requestUpdate();
    });
  }

  hostUpdate(): void {
    const own = this.#draft();
    if (own === this.#shown) return;
    this.#shown = own;
    const draft = asShown(own);
    clearTimeout(this.#timer);
    const subject = `${sheetKey(own)} ${tagOf(draft)} ${isRecording(draft)}`;
    if (subject === this.#subject) {
      this.#timer = setTimeout(() => this.#apply(draft), TYPING_MS);
      return;
    }
    this.#subject = subject;
    this.element = document.createElement(tagOf(draft));
    this.#sizes.disconnect();
    if (draft.want === 'diagram') this.#sizes.observe(this.element);
    this.#previewed.watch(this.element, TAGS[tagOf(draft)].events);
    this.#apply(draft);
  }

  #apply(draft: Draft): void {
    const { element } = this;
    const isTaken = ([name]: string[]): boolean =>
      TAGS[element.localName].attributes.some((each) => each.name === name);
    const defaults = Object.fromEntries(Object.entries(this.defaults()).filter(isTaken));
    const attributes = { ...defaults, ...previewAttributes(draft) };
    loadLanguage(languageFile(draft));
    for (const name of element.getAttributeNames()) {
      if (!(name in attributes)) element.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    if (isByDay(draft)) Object.assign(element, { previewDay: dayInHand(draft) });
    for (const [name, value] of Object.entries(stylesOf(draft)))
      element.style.setProperty(name, value);
    void this.#previewed.recorder?.catchUp();
  }
}
