// Makes sure that there is a Chrome or Chromium to test in, or says how to get one.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChrome, isRoot, onPath } from './browsers.js';

const APT = 'apt-get update && apt-get install -y chromium-headless-shell';

function installCommand() {
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (process.platform === 'win32') return 'winget install Google.Chrome';
  if (onPath('dnf')) return 'sudo dnf install chromium';
  if (onPath('pacman')) return 'sudo pacman -S chromium';
  if (onPath('apk')) return 'sudo apk add chromium';
  return `sudo sh -c '${APT}'`;
}

if (!findChrome() && isRoot && existsSync('/etc/debian_version')) {
  console.log(`The tests need Chrome or Chromium, and there is none. Running: ${APT}`);
  execSync(APT, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
if (!findChrome()) {
  console.error('The tests need Chrome or Chromium. Set CHROME_PATH to yours, or run:');
  console.error(`  ${installCommand()}`);
  process.exit(1);
}
