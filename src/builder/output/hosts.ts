// Where an author may publish: what to download, what to do with it, and the line to paste.

import { tagOf, type Draft, type HostName } from '../draft/draft.js';
import { GAMES } from '../games.js';
import { attributesOf } from './attributes.js';
import { cssOf } from './css.js';
import { languageFile } from './language.js';
import {
  frameSnippet,
  hugoSnippet,
  scriptSnippet,
  wordPressSnippet,
  type Embed,
  type FrameSize,
} from './snippet.js';
import { plainAddress, unquoted } from './typed.js';

export interface Host {
  readonly title: string;
  /** Paths in `dist/`. */
  readonly files: readonly string[];
  /** Where the first file is taken to be, for a host that needs to be told. */
  readonly address?: string;
  /** What to do with the files, and then with the snippet. */
  readonly install: string;
  readonly paste: string;
  /** Where the CSS goes, for a host whose snippet cannot hold it. */
  readonly cssPlace?: string;
  snippet(embed: Embed): string;
}

export const HOSTS: Readonly<Record<HostName, Host>> = {
  html: {
    title: 'Plain HTML',
    files: ['pastimes.js'],
    address: 'pastimes.js',
    install: 'Put this file on your site, beside your page. One copy serves all your games.',
    paste: 'Paste it into your page’s HTML.',
    snippet: scriptSnippet,
  },
  wordpress: {
    title: 'WordPress',
    files: ['pastimes-wordpress.zip'],
    install: 'Install this zip under Plugins, Add New, Upload Plugin, and activate it.',
    paste: 'Paste it into a post.',
    cssPlace: 'under Appearance, in Additional CSS',
    snippet: wordPressSnippet,
  },
  hugo: {
    title: 'Hugo',
    files: ['pastimes.js', 'hugo/pastimes.html'],
    install: 'Put pastimes.js in static/, and pastimes.html in layouts/shortcodes/.',
    paste: 'Paste it into a post.',
    cssPlace: 'into your theme’s style sheet',
    snippet: hugoSnippet,
  },
  markdown: {
    title: 'Markdown',
    files: ['pastimes.js'],
    address: '/pastimes.js',
    install: 'For Jekyll, Eleventy and the like. Put this file on your site.',
    paste: 'Paste it into a post, with an empty line above and below.',
    snippet: scriptSnippet,
  },
  iframe: {
    title: 'Iframe',
    files: ['embed.html'],
    address: '/embed.html',
    install: 'For a site that removes scripts. Put this file on any site of yours.',
    paste: 'Paste it into your page’s HTML.',
    snippet: frameSnippet,
  },
};

/** An author may give the file's folder in place of the file, and a site without its `https://`. */
export function addressOf({ host, addresses }: Draft): string {
  const { address = '', files } = HOSTS[host];
  const [file] = files;
  const given = unquoted(addresses[file] ?? '');
  if (!given) return address;
  const whole = /\.(js|html)(\?|$)/.test(given) ? given : `${given.replace(/\/$/, '')}/${file}`;
  return plainAddress(whole);
}

/** The file of the draft's language, unless the host's own download has every language. */
export const languageDownload = (draft: Draft): string | null =>
  HOSTS[draft.host].files.includes('pastimes.js') ? languageFile(draft) : null;

/** The room that a replay's notes and controls take in an iframe. */
const REPLAY_HEIGHT = 110;

/** A diagram's iframe takes the size at which the diagram is `drawn`. */
export function snippetOf(draft: Draft, drawn?: FrameSize): string {
  const host = HOSTS[draft.host];
  const { title, frameHeight } = GAMES[draft.game];
  const address = addressOf(draft);
  const language = languageDownload(draft);
  return host.snippet({
    tag: tagOf(draft),
    attributes: attributesOf(draft),
    css: cssOf(draft),
    address,
    languageAddress: language && address.split('?')[0].replace(/[^/]*$/, language),
    title: draft.want === 'diagram' ? `${title} diagram` : title,
    frame: (draft.want === 'diagram' && drawn) || {
      height: frameHeight + (draft.want === 'replay' ? REPLAY_HEIGHT : 0),
    },
  });
}
