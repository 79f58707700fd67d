import { css, html, render, type CSSResultOrNative, type TemplateResult } from 'lit';
import { isNative } from '../elements/frame/shortcuts.js';
import type { Situation } from '../elements/shared/descriptor.js';
import { adoptStyles } from '../elements/shared/styles.js';
import type { KitTypes } from '../engine/kit-rules.js';
import { plainWords } from '../engine/text.js';
import type { Surface, Transition, View } from '../views/view.js';
import type { GameDefinition, KitText, KitView } from './definition.js';

export interface BoardScene extends Situation<KitTypes> {
  readonly text: KitText;
}

export const boardStyles = css`
  .board {
    height: 100%;
    outline: none;
  }
`;

/** For a game that declares no shape. */
export const flowStyles = css`
  .room .sides .stage {
    max-height: none;
  }
  .stage::before {
    display: none;
  }
  .play {
    position: relative;
    grid-area: 1 / 1;
    container-type: inline-size;
  }
`;

/** What a game's own styles start from. */
const baseStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 3px solid var(--_focus);
    outline-offset: -2px;
  }
`;

/** A key that the game or one of its controls has used must not also reach the frame's shortcuts, or the page's. */
function keepUsedKey(event: Event): void {
  if (event.defaultPrevented || isNative(event as KeyboardEvent)) event.stopPropagation();
}

/** Draws a kit game's board in a shadow root of its own, so that its styles and the frame's cannot meet. */
export class Board implements View<KitTypes, BoardScene> {
  readonly letters = [];
  readonly #definition: GameDefinition;
  readonly #surface: Surface<KitTypes>;
  readonly #own: KitView;
  #scene!: BoardScene;
  #content: unknown;

  constructor(definition: GameDefinition, surface: Surface<KitTypes>) {
    this.#definition = definition;
    this.#surface = surface;
    const { redraw, say, tell } = surface;
    this.#own = definition.View
      ? new definition.View({ redraw, say, tell, find: (selector) => this.#find(selector) })
      : { render: (scene) => definition.render!(scene) };
  }

  show(scene: BoardScene): void {
    this.#scene = scene;
  }

  update(scene: BoardScene): void {
    this.#scene = scene;
  }

  narrate({ kind }: Transition<KitTypes>): string {
    const { position, text } = this.#scene;
    if ((kind !== 'play' && kind !== 'redo') || !position.lastMove) return '';
    return (
      this.#definition.describe?.(position.lastMove, position.state, text) ??
      `${position.lastMove}.`
    );
  }

  render(): TemplateResult {
    const { position, playable, advice, settings, options, theme, text } = this.#scene;
    this.#content = this.#own.render({
      position: position.state,
      lastMove: position.lastMove,
      hint: advice?.move ?? null,
      play: async (move) => this.#scene.playable && this.#surface.play(plainWords(move)),
      playable,
      settings,
      options,
      theme,
      text,
    });
    return html`<div class="board" part="board" tabindex="-1"></div>`;
  }

  drawn(): void {
    const board = this.#surface.find('.board');
    if (!board) return;
    const root = board.shadowRoot ?? board.attachShadow({ mode: 'open' });
    const styles = [baseStyles, this.#definition.styles ?? []] as unknown[];
    adoptStyles(board, ...(styles.flat(Infinity) as CSSResultOrNative[]));
    root.addEventListener('keydown', keepUsedKey);

    const focused = root.activeElement;
    render(this.#content, root, { host: this.#own });
    // The page can style the game's own parts as it does the frame's.
    const parts = new Set([...root.querySelectorAll('[part]')].flatMap(({ part }) => [...part]));
    const exported = [...parts].join();
    if (exported !== (board.getAttribute('exportparts') ?? ''))
      board.setAttribute('exportparts', exported);
    this.#own.drawn?.();
    // The keys stay with the game when what had the focus is removed or disabled.
    if (focused && (!root.activeElement || root.activeElement.matches(':disabled'))) this.focus();
  }

  focus(): void {
    const target =
      this.#find('[tabindex="0"]:not(:disabled)') ??
      this.#find(':is(button, input):enabled') ??
      this.#surface.find('.board');
    target?.focus({ preventScroll: true });
  }

  stop(): void {
    this.#own.stop?.();
  }

  #find(selector: string): HTMLElement | null {
    return this.#surface.find('.board')?.shadowRoot?.querySelector<HTMLElement>(selector) ?? null;
  }
}
