// The block's sidebar, made from the catalogue of tags and attributes.

import type { ReactElement } from 'react';
import { DATED } from '../../engine/day.js';
import { setup, today, wp, type Field, type Settings } from './wordpress.js';

const { createElement } = wp.element;
const { PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

/** What most authors came for stands first. An attribute that is not named here is folded away. */
const LEADING = [
  'difficulty',
  'mode',
  'draw',
  'heading',
  'logo',
  'brand',
  'theme',
  'persist',
  'won-text',
  'lost-text',
];
const LONG_TEXTS = [
  'won-text',
  'lost-text',
  'layout',
  'replay',
  'notes',
  'variations',
  'schedule',
  'contest',
];

/** Each of these names one game, and so leaves a daily game nothing to deal. */
const ONE_GAME = ['deal', 'replay'];
/** These stand below the daily switch while it is on. */
const DAILY = ['schedule', 'first-day', 'last-day', 'timezone'];
/** These have a panel of their own. */
const SCORES = ['scores', 'contest', 'contest-closes'];

/** Without these, WordPress 6.7 and later warn that a control's old size is going away. */
const SPACED = { __nextHasNoMarginBottom: true };
const SIZED = { ...SPACED, __next40pxDefaultSize: true };

/** `null` takes a setting away. */
export type SetValues = (values: Readonly<Record<string, string | null>>) => void;

/** Switches some settings on with these values, or off with `null`. What they were before comes back. */
export type Toggle = (on: Settings | null, names: readonly string[]) => void;

const text = (key: string, otherwise = ''): string => setup.messages[key] ?? otherwise;

function control(name: string, field: Field, settings: Settings, set: SetValues): ReactElement {
  const { choices, labels, range } = field;
  const common = {
    ...SPACED,
    key: name,
    label: text(`setting.${name}`, name),
    help: text(`help.${name}`) || range?.join('–'),
  };
  if (name === 'persist' || name === 'analytics') {
    const onChange = (isOn: boolean): void => set({ [name]: isOn ? '' : null });
    return createElement(ToggleControl, { ...common, checked: name in settings, onChange });
  }
  const input = {
    ...common,
    value: settings[name] ?? '',
    onChange: (value: string) => set({ [name]: value || null }),
  };
  if (name === 'contest-closes' || name === 'last-day')
    return createElement(TextControl, { ...SIZED, ...input, type: 'date' });
  if (LONG_TEXTS.includes(name)) return createElement(TextareaControl, input);
  if (!choices || range) return createElement(TextControl, { ...SIZED, ...input });
  const options = choices
    .map(String)
    .map((value) => ({ value, label: text(`value.${labels?.[value] ?? value}`, value) }));
  return createElement(SelectControl, {
    ...SIZED,
    ...input,
    options: [{ value: '', label: text('default') }, ...options],
  });
}

/** A daily game starts with a ramp through the week, a number, and "Remember", without which it has no streak. */
function dailySwitch(settings: Settings, toggle: Toggle): ReactElement {
  const checked = settings.seed === 'daily';
  const hasPuzzle = settings.layout && !DATED.test(settings.layout);
  const isUnused =
    checked &&
    (hasPuzzle || ONE_GAME.some((name) => settings[name] && settings[name] !== 'solution'));
  const defaults = { persist: '', schedule: 'week', 'first-day': today() };
  return createElement(
    wp.element.Fragment,
    null,
    createElement(ToggleControl, {
      ...SPACED,
      label: text('daily'),
      checked,
      onChange: (isOn: boolean) =>
        toggle(isOn ? { ...defaults, ...settings, seed: 'daily' } : null, ['seed', 'schedule']),
    }),
    isUnused &&
      createElement(
        wp.components.Notice,
        { status: 'warning', isDismissible: false },
        text('dailyUnused'),
      ),
  );
}

function scoresPanel(settings: Settings, set: SetValues, toggle: Toggle): ReactElement {
  const checked = 'scores' in settings || 'contest' in settings;
  const onChange = (isOn: boolean): void => toggle(isOn ? { scores: 'on' } : null, SCORES);
  return createElement(
    PanelBody,
    { title: text('scoresPanel'), initialOpen: checked },
    createElement(ToggleControl, {
      ...SPACED,
      label: text('setting.scores'),
      help: text('help.scores'),
      checked,
      onChange,
    }),
    checked && SCORES.slice(1).map((name) => control(name, {}, settings, set)),
  );
}

/** The choice of game stands over the block too, since the sidebar may be closed. */
export function renderToolbar(
  tag: string,
  setTag: (tag: string) => void,
  build?: () => void,
): ReactElement {
  const controls = Object.entries(setup.tags).map(([each, { title }]) => ({
    title: text(title, each),
    role: 'menuitemradio',
    isActive: each === tag,
    onClick: () => setTag(each),
  }));
  return createElement(
    wp.blockEditor.BlockControls,
    { group: 'other' },
    createElement(wp.components.ToolbarDropdownMenu, {
      label: text('game'),
      text: text(setup.tags[tag]?.title, tag),
      icon: 'arrow-down',
      controls,
    }),
    build && createElement(wp.components.ToolbarButton, { onClick: build }, text('builder')),
  );
}

export function renderControls(
  tag: string,
  settings: Settings,
  set: SetValues,
  toggle: Toggle,
  setTag: (tag: string) => void,
  [day, setDay]: [string, (day: string) => void],
  build?: () => void,
): ReactElement {
  const fields = setup.tags[tag]?.fields ?? {};
  const controls = (names: string[]): ReactElement[] =>
    names
      .filter((name) => !(fields[name].isWeekly && settings.schedule === 'week'))
      .map((name) => control(name, fields[name], settings, set));
  const rest = Object.keys(fields).filter(
    (name) =>
      ![...LEADING, ...SCORES].includes(name) &&
      !(settings.seed === 'daily' && DAILY.includes(name)),
  );
  const folded = (title: string, names: string[]): ReactElement | false =>
    names.length > 0 &&
    createElement(PanelBody, { title: text(title), initialOpen: false }, controls(names));

  return createElement(
    wp.blockEditor.InspectorControls,
    null,
    createElement(
      PanelBody,
      null,
      createElement(SelectControl, {
        ...SIZED,
        label: text('game'),
        value: tag,
        options: Object.entries(setup.tags).map(([value, { title }]) => ({
          value,
          label: text(title, value),
        })),
        onChange: setTag,
      }),
      build &&
        createElement(
          'p',
          null,
          createElement(
            wp.components.Button,
            { __next40pxDefaultSize: true, variant: 'secondary', onClick: build },
            text('openBuilder'),
          ),
        ),
      'seed' in fields && dailySwitch(settings, toggle),
      settings.seed === 'daily' && [
        controls(DAILY),
        createElement(TextControl, {
          ...SIZED,
          key: 'day',
          type: 'date',
          label: text('previewDay'),
          value: day,
          onChange: setDay,
        }),
      ],
      controls(LEADING.filter((name) => name in fields)),
    ),
    'scores' in fields && scoresPanel(settings, set, toggle),
    folded(
      'rules',
      rest.filter((name) => fields[name].isOwn),
    ),
    folded(
      'more',
      rest.filter((name) => !fields[name].isOwn),
    ),
  );
}
