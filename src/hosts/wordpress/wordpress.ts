// What the plugin's scripts find on `window`: the little of WordPress that they use, and the plugin's own data.

import type * as React from 'react';
import { calendarIn } from '../../engine/day.js';

/** One attribute of a tag. Without `choices` or a `range` it is free text. */
export interface Field {
  readonly choices?: readonly (string | number)[];
  readonly labels?: Readonly<Record<string, string>>;
  readonly range?: readonly [least: number, greatest: number];
  /** Whether it decides the rules of the game, or how that game alone looks. */
  readonly isOwn?: boolean;
  /** Whether `schedule="week"` decides it. */
  readonly isWeekly?: boolean;
}

export interface Setup {
  /** The address of the games' script. */
  readonly script: string;
  readonly tags: Readonly<Record<string, { title: string; fields: Record<string, Field> }>>;
  readonly messages: Readonly<Record<string, string>>;
  /** The language of the site, which may not be the author's. */
  readonly lang: string;
  /** The site's own attributes, which always hold a `timezone`. */
  readonly defaults: Settings;
  /** The address of the builder's page. */
  readonly builder: string;
  readonly mayUpload: boolean;
}

export type Settings = Readonly<Record<string, string>>;

type Component = React.ComponentType<Record<string, unknown>>;

interface MediaLibrary {
  on(event: 'select', listener: () => void): void;
  open(): void;
  state(): {
    get(name: 'selection'): {
      first(): { toJSON(): { url: string; sizes?: { medium?: { url: string } } } };
    };
  };
}

interface WordPress {
  apiFetch<Answer>(request: {
    path: string;
    method?: string;
    data?: object;
    body?: FormData;
  }): Promise<Answer>;
  media(options: object): MediaLibrary;
  data: {
    /** The editor of widgets has no such store. */
    select(store: 'core/editor'): { getCurrentPostId(): number | string | null } | undefined;
    select(store: 'core/block-editor'): {
      getBlockRootClientId(id: string): string;
      getBlockIndex(id: string): number;
      getBlocks(parent: string): { attributes: { game?: string; settings?: Settings } }[];
    };
    dispatch(
      store: 'core/editor',
    ): Record<'lockPostSaving' | 'unlockPostSaving', (name: string) => void> | null;
    dispatch(store: 'core/notices'): { createInfoNotice(text: string, options: object): void };
    dispatch(store: 'core/block-editor'): {
      __unstableMarkNextChangeAsNotPersistent(): void;
      insertBlocks(blocks: object[], index: number, parent: string, isSelected: boolean): void;
    };
  };
  element: typeof React;
  blocks: {
    registerBlockType(name: string, block: object): void;
    createBlock(name: string, attributes: object): object;
  };
  blockEditor: {
    BlockControls: Component;
    InspectorControls: Component;
    useBlockProps: { (): object; save(): object };
  };
  components: Record<
    | 'Button'
    | 'Modal'
    | 'Notice'
    | 'PanelBody'
    | 'SelectControl'
    | 'TextControl'
    | 'TextareaControl'
    | 'ToggleControl'
    | 'ToolbarButton'
    | 'ToolbarDropdownMenu',
    Component
  >;
}

export const { wp, pastimesSetup: setup } = window as unknown as {
  wp: WordPress;
  pastimesSetup: Setup;
};

/** Shows one of the plugin's messages at the foot of the editor. */
export const tell = (key: string): void =>
  wp.data
    .dispatch('core/notices')
    .createInfoNotice(setup.messages[key], { id: key, type: 'snackbar' });

/** In the site's time zone. */
export const today = (): string => calendarIn(setup.defaults.timezone)(Date.now());
