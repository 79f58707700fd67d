// Where an author may publish: what to download, what to do with it, and the line to paste.

import { type Draft, type HostName } from '../draft/draft.js';
import { SERVER } from '../files.js';
import { GAMES, type GameTag } from '../games.js';
import { languageFile } from './language.js';
import { pageOf, titleOf } from './page.js';
import {
  folderSnippet,
  frameSnippet,
  hugoSnippet,
  singleFileSnippet,
  wordPressSnippet,
  type Embed,
  type FrameSize,
} from './snippet.js';
import { plainAddress, unquoted } from './typed.js';

export interface Host {
  readonly title: string;
  /** Paths in `dist/`. */
  files(draft: Draft): readonly string[];
  /** For a host that must be told where the download is. `key` names the author's answer in the draft. */
  readonly place?: { readonly key: string; readonly usual: string };
  /** What to do with the files, and then with the snippet. */
  readonly install: string;
  readonly paste: string;
  /** Where the CSS goes, for a host whose snippet cannot hold it. */
  readonly cssPlace?: string;
  snippet(embed: Embed): string;
}

const FOLDER_ZIP = 'pastimes-folder.zip';
const FOLDER = 'pastimes/';

/** A game's own file holds no other element. */
const singleFile = (draft: Draft): string =>
  pageOf(draft).some(({ tag, attributes }) => tag !== draft.game || attributes.scores)
    ? 'pastimes.js'
    : `${draft.game}.js`;

export const HOSTS: Readonly<Record<HostName, Host>> = {
  html: {
    title: 'Plain HTML',
    files: () => [FOLDER_ZIP],
    place: { key: 'pastimes.js', usual: '' },
    install:
      'Unzip this, and put the folder “pastimes” on your site, beside your page. One copy serves all your games.',
    paste: 'Paste it into your page’s HTML.',
    snippet: (embed) => folderSnippet(embed).join('\n'),
  },
  wordpress: {
    title: 'WordPress',
    files: () => ['pastimes-wordpress.zip'],
    install: 'Install this zip under Plugins, Add New, Upload Plugin, and activate it.',
    paste: 'Paste it into a post.',
    cssPlace: 'under Appearance, in Additional CSS',
    snippet: wordPressSnippet,
  },
  hugo: {
    title: 'Hugo',
    files: () => [FOLDER_ZIP, 'hugo/pastimes.html'],
    install:
      'Unzip the first, and put the folder “pastimes” in static/. Put pastimes.html in layouts/shortcodes/.',
    paste: 'Paste it into a post.',
    cssPlace: 'into your theme’s style sheet',
    snippet: hugoSnippet,
  },
  markdown: {
    title: 'Markdown',
    files: () => [FOLDER_ZIP],
    place: { key: 'pastimes.js', usual: '/' },
    install:
      'For Jekyll, Eleventy and the like. Unzip this, and put the folder “pastimes” at the top of your site.',
    paste: 'Paste it into a post, with an empty line above and below.',
    // Markdown leaves a line alone if it starts with a script.
    snippet: (embed) => folderSnippet(embed).join(''),
  },
  file: {
    title: 'One file',
    files: (draft) => [singleFile(draft), languageFile(draft, singleFile(draft)) ?? []].flat(),
    place: { key: 'pastimes.js', usual: '' },
    install:
      'For a site that takes files, but no folder. Put this on your site, beside your page. It takes longer to load than the folder does.',
    paste: 'Paste it into your page’s HTML.',
    snippet: singleFileSnippet,
  },
  iframe: {
    title: 'Iframe',
    files: () => ['embed.html'],
    place: { key: 'embed.html', usual: '/' },
    install: 'For a site that removes scripts. Put this file on any site of yours.',
    paste: 'Paste it into your page’s HTML.',
    snippet: frameSnippet,
  },
};

/** The name of what the author uploads: a file, or the folder. */
export function uploadOf(draft: Draft): string {
  const [file] = HOSTS[draft.host].files(draft);
  return file === FOLDER_ZIP ? FOLDER : file;
}

/** Whether the builder has come from our server, which then serves this host's files too. */
export const isServed = ({ host }: Draft): boolean =>
  Boolean(SERVER) && ['html', 'markdown', 'iframe'].includes(host);

/** An author may give the upload's address or that of the folder around it, and a site without its `https://`. */
export function addressOf(draft: Draft): string {
  const { key = '', usual = '' } = HOSTS[draft.host].place ?? {};
  const upload = uploadOf(draft);
  const given = unquoted(draft.addresses[key] ?? '');
  if (!given) return (isServed(draft) ? `${SERVER}/` : usual) + upload;
  if (upload !== FOLDER && /\.(js|html)(\?|$)/.test(given)) return plainAddress(given);
  const folder = given.replace(/[^/]*\.js(\?.*)?$/, '').replace(/[^/]$/, '$&/');
  const isUpload = upload === FOLDER && `/${folder}`.endsWith(`/${FOLDER}`);
  return plainAddress(isUpload ? folder : folder + upload);
}

/** The room that a replay's notes and controls take in an iframe. */
const REPLAY_HEIGHT = 110;

/** A diagram's iframe takes the size at which the diagram is `drawn`. */
export function snippetOf(draft: Draft, drawn?: FrameSize): string {
  const host = HOSTS[draft.host];
  const address = addressOf(draft);
  const language = draft.host === 'file' ? host.files(draft)[1] : undefined;
  return host.snippet({
    elements: pageOf(draft),
    address,
    languageAddress: language && address.split('?')[0].replace(/[^/]*$/, language),
    frameOf({ tag, attributes }) {
      const game = tag in GAMES ? (tag as GameTag) : draft.game;
      const title = titleOf(game, draft);
      if (draft.want === 'diagram' && drawn) return { title: attributes.alt ?? title, ...drawn };
      const extra = attributes.replay ? REPLAY_HEIGHT : 0;
      return { title, height: GAMES[game].frameHeight + extra };
    },
  });
}
