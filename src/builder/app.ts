import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { BlockLink } from './block-link.js';
import { Checker } from './checker.js';
import type { Editor, Tone } from './editor.js';
import { sheetKey, sheetOf } from './draft/draft.js';
import { DraftStore } from './draft-store.js';
import { isTyping, Opener } from './opener.js';
import { snippetOf } from './output/hosts.js';
import { Preview } from './preview.js';
import { renderChoices } from './views/choices.js';
import { renderBlockDock, renderDock } from './views/dock.js';
import { renderEarlier } from './views/earlier.js';
import { renderForm } from './views/form.js';
import { renderOffer, renderOpening } from './views/opening.js';
import { renderPublishing } from './views/publishing.js';
import { renderStage } from './views/stage.js';
import { renderToolbar } from './views/toolbar.js';
import { PreviewedGame } from './previewed-game.js';

const NOTICE_MS = { done: 6000, note: 20_000 };
const IS_IN_BLOCK = parent !== window && new URLSearchParams(location.search).has('block');

/** The whole builder. It joins the controllers, which hold the state, to the views, which hold none. */
class EmbedBuilder extends LitElement {
  @state() private notice: { message: string; tone: Tone } | null = null;

  @state() private isPeeking = false;

  @state() private showsEarlier = false;

  readonly #drafts = new DraftStore(this, !IS_IN_BLOCK);
  readonly #block = IS_IN_BLOCK ? new BlockLink(this, this.#drafts) : undefined;
  readonly #checker = new Checker(this, () => this.#drafts.draft);
  readonly #previewed = new PreviewedGame(this, () => this.#editor);
  readonly #preview = new Preview(
    this,
    () => this.#drafts.draft,
    this.#previewed,
    () => this.#block?.defaults ?? {},
  );
  readonly #opener = new Opener(
    this,
    () => this.#editor,
    () => this.#drafts.earlier,
  );
  #noticeTimer?: number;

  get #editor(): Editor {
    const drafts = this.#drafts;
    const { problems, verdicts } = this.#checker;
    return {
      draft: drafts.draft,
      sheet: sheetOf(drafts.draft),
      // A block names the deal for its leaderboard by itself.
      problems: problems.filter(({ name }) => !IS_IN_BLOCK || name !== 'scores'),
      verdicts,
      isInBlock: IS_IN_BLOCK,
      edit: (change, gesture) => {
        if (this.notice?.tone !== 'note') this.notice = null;
        drafts.edit(change, gesture);
      },
      visit: (change) => drafts.visit(change),
      say: (message, tone = 'done') => this.#say(message, tone),
      open: (files) => void this.#opener.openAll(files),
    };
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('focusin', this.#focusIn);
    addEventListener('keydown', this.#keyDown);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#keyDown);
  }

  /** Focus must not go on beneath the preview. */
  readonly #focusIn = ({ target }: FocusEvent): void => {
    if ((target as Element).closest('.step, .dock a')) this.isPeeking = false;
  };

  /** A text field and the game in the preview have their own undo. */
  readonly #keyDown = (event: KeyboardEvent): void => {
    const key = event.key?.toLowerCase();
    if (key === 'escape' && !event.defaultPrevented) this.#block?.close();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (isTyping(event) || event.target === this.#preview.element) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.#drafts.redo();
    else this.#drafts.undo();
  };

  /** A fault stays until it is closed, or until the next edit. */
  #say(message: string, tone: Tone): void {
    this.notice = { message, tone };
    clearTimeout(this.#noticeTimer);
    if (tone !== 'fault')
      this.#noticeTimer = setTimeout(() => (this.notice = null), NOTICE_MS[tone]);
  }

  #renderNotice(): unknown {
    if (!this.notice) return nothing;
    return html`<div class=${this.notice.tone}>
      <p>${this.notice.message}</p>
      <button aria-label="Close this message" @click=${() => (this.notice = null)}>×</button>
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const block = this.#block;
    if (block?.isOpen === false) return nothing;
    const editor = this.#editor;
    const [work, rest] = renderForm(editor, this.#previewed).map((part) =>
      keyed(sheetKey(editor.draft), part),
    );
    const peek = { isOn: this.isPeeking, toggle: () => void (this.isPeeking = !this.isPeeking) };
    const list = {
      isOn: this.showsEarlier,
      toggle: (): void => {
        [this.showsEarlier, this.isPeeking] = [
          !this.showsEarlier && this.#drafts.earlier.length > 0,
          false,
        ];
        if (this.showsEarlier) scrollTo(0, 0);
      },
    };
    // On a phone the preview comes after the editor, which its changes of height then cannot shift.
    return html`${renderToolbar(editor, this.#drafts, list)}
      ${list.isOn ? renderEarlier(editor, this.#drafts.earlier, list.toggle) : nothing}
      ${renderOffer(this.#opener)} ${renderChoices(editor, renderOpening(this.#opener))} ${work}
      ${renderStage(editor, this.#preview.element, this.#previewed)} ${rest}
      ${block ? nothing : renderPublishing(editor)}
      ${block ? renderBlockDock(editor, block, peek) : renderDock(editor, snippetOf(editor.draft, this.#preview.size), this.#checker, peek)}
      <div class="notice" role="status">${this.#renderNotice()}</div>`;
  }
}

customElements.define('embed-builder', EmbedBuilder);
