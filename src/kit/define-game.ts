import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { GameElement } from '../elements/game/game-element.js';
import { defineGameTag } from '../elements/shared/registry.js';
import {
  checkMembers,
  fullRules,
  mistake,
  type KitRules,
  type KitTypes,
} from '../engine/kit-rules.js';
import type { Rules } from '../engine/rules.js';
import type { Settings } from '../engine/settings.js';
import type { GameDefinition } from './definition.js';
import { descriptorOf } from './descriptor.js';
import { boardStyles, flowStyles } from './view.js';

const MEMBERS = {
  rules: 'object',
  title: 'string',
  styles: 'object?',
  render: 'function?',
  View: 'function?',
  shape: 'object or function?',
  messages: 'object?',
  measure: 'string?',
  describe: 'function?',
  explain: 'function?',
  loadHints: 'function?',
  counters: 'function?',
};

export type KitElementClass<Position> = (new () => GameElement<KitTypes<Position>>) &
  Pick<typeof GameElement, 'addLocale'>;

/** Makes a custom element of a game, and gives its class. In Node it only checks the definition. */
export function defineGame<Position, Values extends Settings>(
  given: GameDefinition<Position, Values>,
): KitElementClass<Position> {
  const definition = (given ?? {}) as unknown as GameDefinition;
  const name = definition.rules?.name;
  checkMembers(name, '', definition, MEMBERS);
  const rules = fullRules(definition.rules as KitRules) as Rules<KitTypes>;
  if (!definition.render === !definition.View)
    throw mistake(name, 'render', 'or View must be given, and only one of them.');
  const { shape, measure = 'time' } = definition;
  if (typeof shape === 'object' && !(shape.width > 0 && shape.ratio > 0))
    throw mistake(name, 'shape', 'must have a width and a ratio, as numbers above 0.');
  if (measure !== 'time' && measure !== 'moves')
    throw mistake(name, 'measure', 'must be "time" or "moves".');
  const attributes = Object.keys({ ...rules.settings, ...rules.options });
  const taken = attributes.find(
    (each) =>
      each in GameElement.prototype ||
      GameElement.observedAttributes.includes(each) ||
      each === 'round',
  );
  if (taken)
    throw mistake(
      name,
      `rules.${taken in rules.settings ? 'settings' : 'options'}.${taken}`,
      'has the name of something that every game has.',
    );
  const descriptor = descriptorOf(definition, rules);

  class KitElement extends GameElement<KitTypes> {
    static override properties: PropertyDeclarations = Object.fromEntries(
      attributes.map((each) => [each, {}]),
    );
    static override styles: CSSResultGroup = [
      GameElement.styles,
      boardStyles,
      shape ? [] : flowStyles,
    ];

    constructor() {
      super(descriptor);
    }
  }
  defineGameTag(name, KitElement);
  return KitElement as unknown as KitElementClass<Position>;
}
