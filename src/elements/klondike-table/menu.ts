// Klondike's own part of the menu: the deal code to give to a friend, and a field for theirs.

import { html, nothing } from 'lit';
import { dealOrigin, seedState } from '../../engine/deal.js';
import { GameError } from '../../engine/errors.js';
import { Game } from '../../engine/game.js';
import { writeDealCode } from '../../engine/klondike/deal-code.js';
import { rulesWithSolver } from '../../engine/klondike/dealer.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { runSliced } from '../../engine/search.js';
import { givenText } from '../../engine/text.js';
import { FIXING } from '../../session/setup.js';
import { textButton } from '../../views/buttons.js';
import type { MenuParts } from '../shared/descriptor.js';
import { menuMessages } from './menu-messages.js';

export { menuMessages };

type Parts = MenuParts<KlondikeTypes>;

/** With any of these, the author has picked the game. */
const PICKING = [...FIXING, 'deal'];

/** An author's layout has none, and nor has a game that was stored before there were codes. */
function codeOf({ origin }: Game<KlondikeTypes>): string | null {
  const { seed, round, random, settings } = origin;
  const state = seed === null ? random : seedState(seed, round!);
  return state && !origin.authored ? writeDealCode({ rules: settings, state }) : null;
}

/** The code's rules take the place of the player's choices, but not of the author's. */
async function playCode(
  { core: { setup, series, previous }, wording, answer, close }: Parts,
  deal: string,
): Promise<void> {
  const coded = rulesWithSolver.settings.deal.covers!;
  const chosen = setup.open.map(([name]) => name).filter((name) => coded.includes(name));
  const rules = Object.entries(setup.givenRules).filter(([name]) => !chosen.includes(name));
  let record: string;
  try {
    const origin = await runSliced(
      dealOrigin(rulesWithSolver, { ...Object.fromEntries(rules), deal }),
    );
    record = new Game(rulesWithSolver, origin).save();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const key = error.attribute === 'deal' ? 'klondike.badCode' : 'klondike.foreignCode';
    return answer(wording(menuMessages)(key));
  }
  await previous.leave(() => series.load(record, {}));
  close();
}

function renderEntry(parts: Parts): unknown {
  const text = parts.wording(menuMessages);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value } = (event.target as HTMLFormElement).querySelector('input')!;
    if (givenText(value)) void playCode(parts, value);
    else parts.answer(text('klondike.badCode'));
  };
  return html`<form class="entry" @submit=${submit}>
    <input
      name="deal"
      aria-label=${text('klondike.friendsCode')}
      placeholder=${text('klondike.friendsCode')}
      maxlength="40"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
    />
    <button class="action" part="button" .textContent=${text('klondike.playCode')}></button>
  </form>`;
}

export function renderSection(parts: Parts): unknown {
  const {
    core: { session, setup },
    isSecret,
    wording,
    copy,
  } = parts;
  const text = wording(menuMessages);
  const { game } = session.phase;
  const code = game && !isSecret && codeOf(game);
  const isFree =
    setup.controls.has('new') && !PICKING.some((name) => givenText(setup.authored[name]));
  if (!code && !isFree) return nothing;
  return html`<h3 .textContent=${text('klondike.code')}></h3>
    ${
      code
        ? html`<div class="entry">
            <code translate="no" dir="ltr">${code}</code>
            ${textButton(text('klondike.copyCode'), () => copy(code))}
          </div>`
        : nothing
    }
    ${isFree ? renderEntry(parts) : nothing}`;
}
