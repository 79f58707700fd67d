// `pastimes/react`: types for the tags in React 19's JSX. It holds no code.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {} from '../../index.js';
import type { EventName, Listener, Settable, Tag } from './template-types.js';

type Props<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Settable<Element> & { [Name in EventName as `on${Name}`]?: Listener<Name> };

type Games = { [Name in Tag]: Props<HTMLElementTagNameMap[Name]> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Merges into React's own.
    interface IntrinsicElements extends Games {}
  }
}
