import type { LitElement } from 'lit';
import type { Messages } from '../../locales/wording.js';

type Ours = LitElement & { theme: string | null; messages: Messages | null };

/** Every tag of ours, found among those that the elements declare. */
export type Tag = {
  [Name in keyof HTMLElementTagNameMap]: HTMLElementTagNameMap[Name] extends Ours ? Name : never;
}[keyof HTMLElementTagNameMap];

/** Each event of ours says in its `detail` which game it is from. */
export type EventName = {
  [
    Name in keyof GlobalEventHandlersEventMap
  ]: GlobalEventHandlersEventMap[Name] extends CustomEvent<{ game: string }> ? Name : never;
}[keyof GlobalEventHandlersEventMap];

export type Listener<Name extends EventName> = (event: GlobalEventHandlersEventMap[Name]) => void;

type Members<Element> = Omit<
  Element,
  | keyof LitElement
  | 'status'
  | 'settings'
  | 'state'
  | 'startLayout'
  | 'statistics'
  | 'can'
  | 'seconds'
  | 'firstWin'
  | 'reviewNotes'
>;

/** What a template may set on an element: its own properties, but for methods and read-only ones. */
export type Settable<Element> = {
  [
    Name in keyof Members<Element> as Members<Element>[Name] extends CallableFunction ? never : Name
  ]?: Members<Element>[Name];
};
