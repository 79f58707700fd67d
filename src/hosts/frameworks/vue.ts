// `pastimes/vue`: types for the tags in Vue 3's templates. It holds no code.

import type { HTMLAttributes, PublicProps } from 'vue';
import type {} from '../../index.js';
import type { EventName, Listener, Settable, Tag } from './template-types.js';

/** Vue's checker reads `@game-win` as `onGameWin`. */
type Handler<Name> = Name extends `${infer First}-${infer Second}`
  ? `on${Capitalize<First>}${Capitalize<Second>}`
  : never;

type Component<Element> = new () => Element & {
  $props: HTMLAttributes &
    PublicProps &
    Settable<Element> & { [Name in EventName as Handler<Name>]?: Listener<Name> };
};

type Games = { [Name in Tag]: Component<HTMLElementTagNameMap[Name]> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Merges into Vue's own.
  interface GlobalComponents extends Games {}
}
