import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Editor } from '../editor.js';
import { levelOf, setValue, type Level } from '../draft/draft.js';
import { changeLevel } from '../draft/levels.js';
import { valueOf, type Option } from '../views/pieces.js';
import { labelsIn, ringsIn, spokenMarks } from './marks.js';

const ARROWS: Readonly<Record<string, [rows: number, columns: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const tool = (
  value: string,
  name: string,
  look: string,
  face: unknown = '',
): Option<string> => ({
  value,
  content: html`<span class="cell ${look}" aria-hidden="true">${face}</span
    ><span class=${name === face ? 'unseen' : nothing}>${name}</span>`,
});

/** Arrow keys move among buttons that carry their place as `data-at="row,column"`. */
export function stepByArrows(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const from = (event.target as HTMLElement).dataset.at;
  if (!step || !from) return;
  event.preventDefault();
  const [row, column] = from.split(',').map((part, axis) => +part + step[axis]);
  const find = (at: string): HTMLElement | null =>
    (event.currentTarget as HTMLElement).querySelector(`[data-at="${at}"]`);
  // A row of bubbles may be one shorter than the row that was left.
  (find(`${row},${column}`) ?? (step[0] ? find(`${row},${column - 1}`) : null))?.focus();
}

/** Only the level that a reader meets first takes rings and labels, and a replay's position takes nothing else. */
export type Marking = 'none' | 'too' | 'only';

/** What the painter and the card editor share: the level in hand, and its rings and labels. */
export abstract class BoardEditor extends LitElement {
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) marking: Marking = 'too';

  @state() protected tool = '';
  /** The text of the next label. */
  @state() protected label = '';
  /** The place of the one button in the grid that Tab stops on. */
  @state() protected cursor = '1,1';

  protected get level(): Level {
    return levelOf(this.editor.draft);
  }

  protected get isDiagram(): boolean {
    return this.editor.draft.want === 'diagram';
  }

  protected get markTools(): Option<string>[] {
    if (this.marking === 'none') return [];
    return [tool('ring', 'Ring', 'plain ringed'), tool('label', 'Label', 'plain', 'A')];
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Changes the board. A diagram's move goes along with the cell or the pile that it needs. */
  protected changeBoard(change: Partial<Level>, isStillThere: (move: string) => boolean): void {
    const { sheet, edit, say } = this.editor;
    const { move } = sheet.values;
    if (!move || isStillThere(move)) return edit(changeLevel(change));
    edit((draft) => setValue('move', null)(changeLevel(change)(draft)));
    say(`The move “${move}” has lost its place, and is taken off. Undo brings it back.`, 'note');
  }

  /** The tool in hand, or the first if that is not on offer here. */
  protected toolAmong(tools: readonly Option<string>[]): string {
    return (tools.find(({ value }) => value === this.tool) ?? tools[0]).value;
  }

  /** Gives how to draw and to speak the marks on a target. */
  protected readMarks(): (target: string) => { look: string; tag: unknown; spoken: string } {
    const rings = new Set(this.marking !== 'none' ? ringsIn(this.level) : []);
    const labels = this.marking !== 'none' ? labelsIn(this.level) : null;
    return (target) => {
      const label = labels?.get(target);
      return {
        look: rings.has(target) ? 'ringed' : '',
        tag: label ? html`<i>${label}</i>` : nothing,
        spoken: spokenMarks(rings.has(target), label),
      };
    };
  }

  protected renderLabelField(): TemplateResult {
    return html`<label>
      Next label
      <input
        class="short"
        maxlength="4"
        placeholder="A, B…"
        .value=${this.label}
        @input=${(event: Event) => (this.label = valueOf(event))}
      />
    </label>`;
  }
}
