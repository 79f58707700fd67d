import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env, platform } = process;

export const isRoot = process.getuid?.() === 0;

/** The first of the programs that is on PATH. */
export function onPath(...names) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const ending = platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find((path) => existsSync(path));
}

function bySetting(name) {
  if (env[name] && !existsSync(env[name])) throw new Error(`${name} names no file: ${env[name]}`);
  return env[name] || undefined;
}

function installed(macApps, windowsPaths) {
  const macRoots = ['/Applications', join(env.HOME ?? '', 'Applications')];
  const windowsRoots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    ...macRoots.flatMap((root) => macApps.map((app) => join(root, app))),
    ...windowsRoots.filter(Boolean).flatMap((root) => windowsPaths.map((path) => join(root, path))),
  ].find((path) => existsSync(path));
}

export const findChrome = () =>
  bySetting('CHROME_PATH') ??
  // The headless shell is the same browser without its windows, and takes a fifth less time.
  onPath(
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
  ) ??
  installed(
    ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
  );

export const findFirefox = () =>
  bySetting('FIREFOX_PATH') ??
  onPath('firefox-esr', 'firefox') ??
  installed(['Firefox.app/Contents/MacOS/firefox'], ['Mozilla Firefox/firefox.exe']);

/** Keeps Chrome off the network. Its sandbox cannot start as root. */
export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // These cost each new window a process, and no test sees them.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  ...(isRoot ? ['--no-sandbox'] : []),
];
