import type { LitElement } from 'lit';

export type Tag = 'mine-field' | 'klondike-table' | 'bubble-grid';

export type EventName = Extract<
  keyof GlobalEventHandlersEventMap,
  `game-${string}` | `mine-${string}` | `bubble-${string}`
>;

export type Listener<Name extends EventName> = (event: GlobalEventHandlersEventMap[Name]) => void;

type Members<Element> = Omit<
  Element,
  keyof LitElement | 'status' | 'settings' | 'state' | 'startLayout'
>;

/** What a template may set on an element: its own properties, but for methods and read-only ones. */
export type Settable<Element> = {
  [
    Name in keyof Members<Element> as Members<Element>[Name] extends CallableFunction ? never : Name
  ]?: Members<Element>[Name];
};
