// The block in the editor. It saves only its settings, from which the server writes the tag.

import type { ReactElement } from 'react';
import { BuilderWindow } from './builder-window.js';
import { renderControls, renderToolbar, type SetValues } from './controls.js';
import { usePicture, type Picture } from './picture.js';
import { Preview } from './preview.js';
import { setup, wp, type Settings } from './wordpress.js';

interface Stored {
  game: string;
  settings?: Settings;
  picture?: Picture;
}

interface EditProps {
  attributes: Stored;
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

/** Only a deal that every reader shares can have a leaderboard, so a random game gets a name for its deal. */
function withSharedDeal(settings: Settings): Settings {
  const has = (...names: string[]): boolean => names.some((name) => settings[name]);
  const isDue = has('scores', 'contest') && !has('seed', 'layout', 'src', 'deal', 'replay');
  return isDue ? { ...settings, seed: Date.now().toString(36) } : settings;
}

function Edit({ attributes, isSelected, setAttributes }: EditProps): ReactElement {
  const { game, settings = {}, picture } = attributes;
  const { createElement, useRef, useState } = wp.element;
  const [isBuilding, setBuilding] = useState(false);
  const wasSelected = useRef(false);
  wasSelected.current ||= isSelected;
  const [day, setDay] = useState('');
  const fields = setup.tags[game]?.fields ?? {};
  const shown = sift(settings, (name) => Object.hasOwn(fields, name), decode);
  const set: SetValues = (values) => {
    const others = sift(settings, (name) => !(name in values));
    const given = sift(values as Settings, (name) => values[name] !== null, encode);
    setAttributes({ settings: withSharedDeal({ ...others, ...given }) });
  };
  // The words and the look go with the author to another game. Its rules and puzzles cannot.
  const setTag = (tag: string): void => {
    const carriesOver = (name: string): boolean =>
      name in setup.tags[tag].fields && !fields[name]?.isOwn && !OF_ONE_POSITION.includes(name);
    setAttributes({ game: tag, settings: withSharedDeal(sift(settings, carriesOver)) });
  };
  usePicture(game, shown, picture, wasSelected.current && !isBuilding, (picture) =>
    setAttributes({ picture }),
  );
  const build = game.startsWith('pastimes-') ? undefined : () => setBuilding(true);

  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    renderToolbar(game, setTag, build),
    renderControls(game, shown, set, setTag, [day, setDay], build),
    isBuilding &&
      createElement(BuilderWindow, {
        tag: game,
        attributes: shown,
        change: (tag, built) =>
          setAttributes({ game: tag, settings: sift(built, () => true, encode) }),
        close: () => setBuilding(false),
      }),
    Object.hasOwn(setup.tags, game) &&
      createElement(Preview, {
        tag: game,
        settings: day && shown.seed === 'daily' ? { ...shown, seed: day } : shown,
      }),
  );
}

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
  // The server ignores this line. The classic editor shows it, and drops a block that has none.
  save: ({ attributes }: EditProps) =>
    wp.element.createElement(
      'div',
      wp.blockEditor.useBlockProps.save(),
      `Pastimes: ${attributes.game}`,
    ),
});
