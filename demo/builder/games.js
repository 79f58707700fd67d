// What the builder knows of each game, all read from the product's own declarations.

import manifest from '../../custom-elements.json';
import { bubbles, klondike, mines } from '../../dist/lib/engine/index.js';
import { ORDINAL, TIME_LIMIT } from '../../dist/lib/engine/deal.js';
import { COMMON_OPTIONS } from '../../dist/lib/session/cosmetics.js';

const declarations = manifest.modules.flatMap((module) => module.declarations);
const TEXT = { default: null };
/** An empty field means no attribute here, so the manifest's words on an empty key would mislead. */
const HELP = { persist: "Type any name to keep each reader's game and statistics between visits." };

function describe(rules, title, frameHeight) {
  const { attributes, events } = declarations.find(({ tagName }) => tagName === rules.name);
  const fields = (table) =>
    Object.entries(table).map(([name, setting]) => ({
      name,
      setting,
      help: HELP[name] ?? attributes.find((attribute) => attribute.name === name).description,
    }));
  const lang = { default: null, choices: ['en', 'it', 'ja', 'pt', 'sr'] };
  return {
    tag: rules.name,
    title,
    frameHeight,
    events: events.map(({ name }) => name),
    rules: fields({ ...rules.settings, seed: TEXT, timezone: TEXT, 'time-limit': TIME_LIMIT }),
    look: fields({ ...COMMON_OPTIONS, lang, ...rules.options }),
    puzzle: fields({ layout: TEXT, level: ORDINAL, src: TEXT, highlight: TEXT, labels: TEXT }),
    words: fields({ 'won-text': TEXT, 'lost-text': TEXT }),
    more: fields({
      persist: TEXT,
      replay: TEXT,
      'replay-from': TEXT,
      notes: TEXT,
      loading: { default: 'lazy', choices: ['lazy', 'eager'] },
    }),
  };
}

export const GAMES = [
  describe(mines, 'Minesweeper', 560),
  describe(klondike, 'Klondike', 640),
  describe(bubbles, 'Bubbles', 720),
];
