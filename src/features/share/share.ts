import { css } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { frameMessages } from '../../elements/shared/messages.js';
import {
  clockText,
  gameName,
  movesText,
  placeText,
  showsTime,
} from '../../elements/shared/outcome.js';
import { shareMessages } from '../../elements/shared/share-messages.js';
import { postAddress, ShareButton } from '../../elements/shared/share.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { leavesPosition, type Notice } from '../../session/phase.js';
import { writeChallenge } from './link.js';

const styles = css`
  .banner textarea {
    flex: 1;
    min-width: 0;
    height: 46px;
    font: inherit;
    resize: none;
  }
`;

/** Share, on the banner of a win: the game's name, the result and a link. It tells nothing of the board. */
export class Share<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #button = new ShareButton();

  constructor(context: Context<T>) {
    this.#context = context;
    adoptStyles(context.host, styles);
  }

  hear(notice: Notice<T>): void {
    if (leavesPosition(notice)) this.#button.reset();
  }

  banner(): { button: unknown } | undefined {
    const { setup, language, narrator } = this.#context;
    if (!setup.controls.has('share')) return undefined;
    const shared = (): { text: string; url: string } => ({ text: this.#text(), url: this.#link() });
    return {
      button: this.#button.render(language.wording, shared, (sentence) => narrator.say(sentence)),
    };
  }

  #text(): string {
    const context = this.#context;
    const { setup, language, attached } = context;
    const game = context.session.phase.game!;
    const { seconds, stars, assisted } = context.result;
    const text = language.wording({ ...frameMessages, ...shareMessages });
    const edition = attached.find((each) => each.edition)?.edition;
    const lines = [
      [
        givenText(setup.authored.heading) ?? gameName(context),
        edition?.name,
        placeText(game, language.wording),
      ],
      [
        `🏆 ${showsTime(context) ? language.speech.figure(clockText(seconds)) : movesText(context)}`,
        '⭐'.repeat(stars ?? 0),
        assisted && text('assisted'),
        edition?.streak && `🔥 ${edition.streak}`,
      ],
    ];
    return lines.map((line) => line.filter(Boolean).join(text('separator'))).join('\n');
  }

  /** A fragment would not reach a game that is in a frame of the post. */
  #link(): string {
    const address = postAddress();
    const isHere = window === top || new URL(address).pathname === location.pathname;
    return address + (isHere ? writeChallenge(this.#context) : '');
  }
}
