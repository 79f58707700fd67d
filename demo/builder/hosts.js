// Where an author may publish: what to download, what to do with it, and the line to paste.

import { frameSnippet, hugoSnippet, scriptSnippet, wordPressSnippet } from './snippet.js';

/** `address` is where the first of the `files` is taken to be, for a host that needs to be told. */
export const HOSTS = [
  {
    title: 'Plain HTML',
    files: ['pastimes.js'],
    address: 'pastimes.js',
    steps: 'Put the file on your site, and paste the line into your page.',
    snippet: scriptSnippet,
  },
  {
    title: 'WordPress',
    files: ['pastimes-wordpress.zip'],
    steps:
      'Install the zip under Plugins, Add New, Upload Plugin, and activate it. Then paste the line into a post.',
    snippet: wordPressSnippet,
  },
  {
    title: 'Hugo',
    files: ['pastimes.js', 'hugo/pastimes.html'],
    steps:
      'Put pastimes.js in static/ and pastimes.html in layouts/shortcodes/. Then paste the line into a post.',
    snippet: hugoSnippet,
  },
  {
    title: 'Markdown',
    files: ['pastimes.js'],
    address: '/pastimes.js',
    steps:
      'For Jekyll, Eleventy and the like. Put the file on your site, and paste the line into a post, with an empty line above and below.',
    snippet: scriptSnippet,
  },
  {
    title: 'Iframe',
    files: ['embed.html'],
    address: '/embed.html',
    steps:
      'For a site that removes scripts. Put the file on any site, and paste the line into your page.',
    snippet: frameSnippet,
  },
];

/** An author may give the file's folder in place of the file, and a site without its `https://`. */
export function addressOf({ address, files: [file] }, typed = '') {
  const given = typed.trim();
  if (!given) return address;
  const whole = /\.(js|html)(\?|$)/.test(given) ? given : `${given.replace(/\/$/, '')}/${file}`;
  return /^[\w-]+(\.[\w-]+)+\//.test(whole) ? `https://${whole}` : whole;
}
