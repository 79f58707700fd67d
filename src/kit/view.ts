import { css, html, type TemplateResult } from 'lit';
import type { Situation } from '../elements/shared/descriptor.js';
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

/** Draws a kit game's board, and gives it the manners of our own. */
export class Board implements View<KitTypes, BoardScene> {
  readonly letters = [];
  readonly #definition: GameDefinition;
  readonly #surface: Surface<KitTypes>;
  readonly #own: KitView;
  #scene!: BoardScene;

  constructor(definition: GameDefinition, surface: Surface<KitTypes>) {
    this.#definition = definition;
    this.#surface = surface;
    const { redraw, say, tell, find } = surface;
    this.#own = definition.View
      ? new definition.View({ redraw, say, tell, find: (selector) => find(`.play ${selector}`) })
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
    const { position, playable, advice, settings, options, text } = this.#scene;
    const board = this.#own.render({
      ...{
        position: position.state,
        lastMove: position.lastMove,
        playable,
        settings,
        options,
        text,
      },
      hint: advice?.move ?? null,
      play: async (move) => this.#scene.playable && this.#surface.play(plainWords(move)),
    });
    // A key that the game has used must not also reach the frame's shortcuts, or the page's.
    const keepUsedKey = (event: KeyboardEvent): unknown =>
      event.defaultPrevented && event.stopPropagation();
    return html`<div class="board" part="board" tabindex="-1" @keydown=${keepUsedKey}>
      ${board}
    </div>`;
  }

  drawn(): void {
    this.#own.drawn?.();
  }

  focus(): void {
    const { find } = this.#surface;
    const target =
      find('.board [tabindex="0"]') ?? find('.board :is(button, input):enabled') ?? find('.board');
    target?.focus({ preventScroll: true });
  }

  stop(): void {}
}
