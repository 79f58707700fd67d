// The block's sidebar, made from the catalogue of tags and attributes.

import type { ReactElement } from 'react';
import { setup, wp, type Field, type Settings } from './wordpress.js';

const { createElement } = wp.element;
const { PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

/** What most authors came for stands first. An attribute that is not named here is folded away. */
const LEADING = ['difficulty', 'mode', 'draw', 'theme', 'persist', 'won-text', 'lost-text'];
const LONG_TEXTS = ['won-text', 'lost-text', 'layout', 'replay', 'notes'];

export type SetValue = (name: string, value: string | null) => void;

const text = (key: string, otherwise = ''): string => setup.messages[key] ?? otherwise;

function control(name: string, field: Field, settings: Settings, set: SetValue): ReactElement {
  const { choices, labels, range } = field;
  const common = {
    key: name,
    label: text(`setting.${name}`, name),
    help: text(`help.${name}`) || range?.join('–'),
  };
  if (name === 'persist') {
    const onChange = (isOn: boolean): void => set(name, isOn ? '' : null);
    return createElement(ToggleControl, { ...common, checked: name in settings, onChange });
  }
  const input = {
    ...common,
    value: settings[name] ?? '',
    onChange: (value: string) => set(name, value || null),
  };
  if (!choices || range) {
    return createElement(LONG_TEXTS.includes(name) ? TextareaControl : TextControl, input);
  }
  const options = choices
    .map(String)
    .map((value) => ({ value, label: text(`value.${labels?.[value] ?? value}`, value) }));
  return createElement(SelectControl, {
    ...input,
    options: [{ value: '', label: text('default') }, ...options],
  });
}

function dailySwitch({ seed }: Settings, set: SetValue): ReactElement {
  return createElement(ToggleControl, {
    label: text('daily'),
    checked: seed === 'daily',
    onChange: (isOn: boolean) => set('seed', isOn ? 'daily' : null),
  });
}

/** The choice of game stands over the block too, since the sidebar may be closed. */
export function renderToolbar(tag: string, setTag: (tag: string) => void): ReactElement {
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
  );
}

export function renderControls(
  tag: string,
  settings: Settings,
  set: SetValue,
  setTag: (tag: string) => void,
): ReactElement {
  const fields = setup.tags[tag]?.fields ?? {};
  const controls = (names: string[]): ReactElement[] =>
    names.map((name) => control(name, fields[name], settings, set));
  const rest = Object.keys(fields).filter((name) => !LEADING.includes(name));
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
        label: text('game'),
        value: tag,
        options: Object.entries(setup.tags).map(([value, { title }]) => ({
          value,
          label: text(title, value),
        })),
        onChange: setTag,
      }),
      'seed' in fields && dailySwitch(settings, set),
      controls(LEADING.filter((name) => name in fields)),
    ),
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
