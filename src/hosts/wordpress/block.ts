// The block in the editor. It saves only its settings, from which the server writes the tag.

import type { ReactElement } from 'react';
import { isCampaign } from '../../builder/games/bubbles/campaign.js';
import type { Beside } from '../../builder/block-link.js';
import { BuilderWindow } from './builder-window.js';
import { renderControls, renderToolbar, type SetValues, type Toggle } from './controls.js';
import { usePicture, type Picture } from './picture.js';
import { Preview } from './preview.js';
import { setup, tell, wp, type Settings } from './wordpress.js';

interface Stored {
  game: string;
  settings?: Settings;
  picture?: Picture;
}

interface EditProps {
  attributes: Stored;
  clientId: string;
  isSelected: boolean;
  setAttributes(changed: Partial<Stored>): void;
}

const REFERENCES = [
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['[', '&#x5B;'],
  [']', '&#x5D;'],
];

/** A puzzle or a replay, and all that is written about it. No other tag could read these. */
const OF_ONE_POSITION = [
  'layout',
  'src',
  'level',
  'highlight',
  'labels',
  'move',
  'alt',
  'replay',
  'replay-from',
  'notes',
  'variations',
];

/** WordPress looks for markup and shortcodes even in a block's settings, and leaves references alone. */
const encode = (value: string): string =>
  REFERENCES.reduce((text, [sign, reference]) => text.replaceAll(sign, reference), value);

const decode = (value: string): string =>
  REFERENCES.reduceRight((text, [sign, reference]) => text.replaceAll(reference, sign), value);

/** The settings that `keeps` takes, each passed through `convert`. */
function sift(
  settings: Settings,
  keeps: (name: string) => boolean,
  convert = (value: string): string => value,
): Settings {
  const kept = Object.entries(settings).filter(([name]) => keeps(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, convert(String(value))]));
}

/** The name that the block itself gives a deal. The author sees an empty field, and can type their own. */
const OWN_SEED = /^leaderboard-\d{13}$/;

const withoutOwnSeed = (settings: Settings): Settings =>
  sift(settings, (name) => name !== 'seed' || !OWN_SEED.test(settings.seed));

/** Only a deal that every reader shares can have a leaderboard, so a random game has a name for its deal while it has one. */
function withSharedDeal(tag: string, given: Settings, ownSeed: string): Settings {
  const settings = withoutOwnSeed(given);
  const has = (...names: string[]): boolean => names.some((name) => settings[name]);
  const isShared = has('seed', 'layout', 'src', 'deal', 'replay') || isCampaign(tag, settings);
  return has('scores', 'contest') && !isShared ? { ...settings, seed: ownSeed } : settings;
}

/** Adds those of the page's other blocks that the post does not have yet. */
function addBeside(clientId: string, sides: Beside): void {
  const blocks = wp.data.select('core/block-editor');
  const parent = blocks.getBlockRootClientId(clientId);
  const has = (tag: string, replay?: string): boolean =>
    blocks
      .getBlocks(parent)
      .some(({ attributes: { game, settings } }) => game === tag && settings?.replay === replay);
  sides.forEach((side, isBelow) => {
    const added = side
      .filter(({ tag, attributes }) => !has(tag, attributes.replay))
      .map(({ tag, attributes }) =>
        wp.blocks.createBlock('pastimes/game', {
          game: tag,
          settings: sift(attributes, () => true, encode),
        }),
      );
    const place = blocks.getBlockIndex(clientId) + isBelow;
    if (added.length)
      wp.data.dispatch('core/block-editor').insertBlocks(added, place, parent, false);
  });
}

function Edit({ attributes, clientId, isSelected, setAttributes }: EditProps): ReactElement {
  const { game, settings = {}, picture } = attributes;
  const { createElement, useRef, useState } = wp.element;
  const [isBuilding, setBuilding] = useState(false);
  const beside = useRef<Beside>([[], []]);
  const wasSelected = useRef(false);
  wasSelected.current ||= isSelected;
  const [day, setDay] = useState('');
  const fields = setup.tags[game]?.fields ?? {};
  const shown = sift(settings, (name) => Object.hasOwn(fields, name), decode);
  const [ownSeed] = useState(() =>
    OWN_SEED.test(settings.seed) ? settings.seed : `leaderboard-${Date.now()}`,
  );
  const store = (tag: string, all: Settings): void =>
    setAttributes({ game: tag, settings: withSharedDeal(tag, all, ownSeed) });
  // What a switch has taken away comes back with it.
  const putAway = useRef<Settings>({});
  const toggle: Toggle = (on, names) => {
    const within = (all: Settings): Settings => sift(all, (name) => names.includes(name));
    if (on) return set({ ...on, ...within(putAway.current) });
    putAway.current = {
      ...sift(putAway.current, (name) => !names.includes(name)),
      ...within(shown),
    };
    set(Object.fromEntries(names.map((name) => [name, null])));
  };
  const set: SetValues = (values) => {
    const others = sift(settings, (name) => !(name in values));
    const given = sift(values as Settings, (name) => values[name] !== null, encode);
    store(game, { ...others, ...given });
  };
  // The words and the look go with the author to another game. Its rules and puzzles cannot, and wait for a return.
  const leftBehind = useRef<Record<string, Settings>>({});
  const setTag = (tag: string): void => {
    if (tag === game) return;
    const carriesOver = (name: string): boolean =>
      name in setup.tags[tag].fields && !fields[name]?.isOwn && !OF_ONE_POSITION.includes(name);
    putAway.current = sift(putAway.current, (name) => name !== 'schedule');
    leftBehind.current[game] = sift(settings, (name) => !carriesOver(name) || name === 'schedule');
    if (OF_ONE_POSITION.some((name) => settings[name])) tell('puzzleLeft');
    const carried = sift(
      { ...settings, ...(settings.schedule && { schedule: 'week' }) },
      carriesOver,
    );
    store(tag, { ...carried, ...leftBehind.current[tag] });
  };
  usePicture(game, shown, picture, wasSelected.current && !isBuilding, (picture) =>
    setAttributes({ picture }),
  );
  const build = game.startsWith('pastimes-') ? undefined : () => setBuilding(true);

  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    renderToolbar(game, setTag, build),
    renderControls(game, withoutOwnSeed(shown), set, toggle, setTag, [day, setDay], build),
    isBuilding &&
      createElement(BuilderWindow, {
        tag: game,
        attributes: withoutOwnSeed(shown),
        change(tag, built, others) {
          store(
            tag,
            sift(built, () => true, encode),
          );
          beside.current = others;
        },
        close() {
          setBuilding(false);
          addBeside(clientId, beside.current);
          beside.current = [[], []];
        },
      }),
    Object.hasOwn(setup.tags, game) &&
      createElement(Preview, {
        tag: game,
        settings: shown,
        day,
      }),
  );
}

const saved = (content: ReactElement | string): ReactElement =>
  wp.element.createElement('div', wp.blockEditor.useBlockProps.save(), content);

wp.blocks.registerBlockType('pastimes/game', {
  apiVersion: 3,
  title: 'Pastimes',
  description: setup.messages.description,
  category: 'embed',
  icon: 'games',
  keywords: [
    ...`${setup.messages.keywords}, puzzle, daily`.split(', '),
    ...Object.values(setup.tags).map(({ title }) => setup.messages[title]),
  ],
  edit: Edit,
  // The server ignores this. The classic editor drops a block with no content, and search engines'
  // plugins would take any text for the post's description.
  save: ({ attributes: { picture } }: EditProps) =>
    saved(
      picture?.url
        ? wp.element.createElement('img', { src: picture.url, alt: '' })
        : wp.element.createElement('hr'),
    ),
  // What posts from before release 4 hold.
  deprecated: [
    {
      apiVersion: 3,
      attributes: {
        game: { type: 'string', default: 'mine-field' },
        settings: { type: 'object' },
        picture: { type: 'object' },
      },
      supports: { html: false, align: ['wide', 'full'] },
      save: ({ attributes }: EditProps) => saved(`Pastimes: ${attributes.game}`),
    },
  ],
});
