// The two questions that the builder leads with.

import { html, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { WANTS, type Want } from '../draft/draft.js';
import { GAME_TAGS, GAMES } from '../games.js';
import { choice, icon, step } from './pieces.js';

const WANT_WORDS: Readonly<Record<Want, [title: string, about: string, path: string]>> = {
  game: ['A game', 'A fresh deal each time', 'M12 3a9 9 0 1 0 .01 0M10 8.5v7l5.5-3.5z'],
  daily: ['A daily page', 'New games each day', 'M4 6h16v14H4zM4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4'],
  puzzle: [
    'A puzzle',
    'Your own board or levels',
    'M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4z',
  ],
  calendar: [
    'A calendar',
    'Your puzzles, a door a day',
    'M4 20V9a4 4 0 0 1 7 0v11zm9 0V9a4 4 0 0 1 7 0v11zM9 14v1m9-1v1',
  ],
  diagram: [
    'A diagram',
    'A picture to write about',
    'M4 4h16v16H4zM4 12h16M12 4v16M16 6.5a1.5 1.5 0 1 0 .01 0',
  ],
  replay: ['A replay', 'A played game, with notes', 'M4.5 9A8 8 0 1 1 4 13M4 4v5h5m1.5 0v6l4.5-3z'],
};

export function renderChoices({ draft, visit }: Editor, opening: unknown): TemplateResult {
  const wants = WANTS.map((value) => {
    const [title, about, path] = WANT_WORDS[value];
    return { value, content: html`${icon(path)}<b>${title}</b> <small>${about}</small>` };
  });
  const games = GAME_TAGS.map((value) => ({
    value,
    content: html`<span aria-hidden="true">${GAMES[value].picture}</span
      ><b>${GAMES[value].title}</b>`,
  }));
  return step('want', 'What do you want on your page?', [
    choice(
      'What you want',
      wants,
      draft.want,
      (want) => visit((each) => ({ ...each, want })),
      'tiles wants',
    ),
    choice(
      'Which game',
      games,
      draft.game,
      (game) => visit((each) => ({ ...each, game })),
      'tiles games',
    ),
    opening,
  ]);
}
