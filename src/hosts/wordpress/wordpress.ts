// What the block finds on `window`: the little of WordPress that it uses, and the plugin's own data.

import type * as React from 'react';

/** One attribute of a tag. Without `choices` or a `range` it is free text. */
export interface Field {
  readonly choices?: readonly (string | number)[];
  readonly labels?: Readonly<Record<string, string>>;
  readonly range?: readonly [least: number, greatest: number];
  /** Whether it decides the rules of the game, or how that game alone looks. */
  readonly isOwn?: boolean;
}

export interface Setup {
  /** The address of the games' script. */
  readonly script: string;
  readonly tags: Readonly<Record<string, { title: string; fields: Record<string, Field> }>>;
  readonly messages: Readonly<Record<string, string>>;
  /** The language of the site, which may not be the author's. */
  readonly lang: string;
  readonly timezone: string;
}

export type Settings = Readonly<Record<string, string>>;

type Component = React.ComponentType<Record<string, unknown>>;

interface WordPress {
  element: typeof React;
  blocks: { registerBlockType(name: string, block: object): void };
  blockEditor: {
    BlockControls: Component;
    InspectorControls: Component;
    useBlockProps: { (): object; save(): object };
  };
  components: Record<
    | 'Notice'
    | 'PanelBody'
    | 'SelectControl'
    | 'TextControl'
    | 'TextareaControl'
    | 'ToggleControl'
    | 'ToolbarDropdownMenu',
    Component
  >;
}

export const { wp, pastimesSetup: setup } = window as unknown as {
  wp: WordPress;
  pastimesSetup: Setup;
};
