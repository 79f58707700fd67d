import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, findChrome, findFirefox } from './test/support/browsers.js';

const LAUNCH_OPTIONS = {
  chromium: () => ({ executablePath: findChrome(), args: CHROME_FLAGS }),
  firefox: () => ({ browser: 'firefox', executablePath: findFirefox(), args: [] }),
};

/** Real touches, which the runner's own commands lack. */
const touchPlugin = {
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'touch') return undefined;
    const { touchscreen } = session.browser.getPage(session.id);
    await touchscreen[payload.action](...payload.position);
    return true;
  },
};

export default {
  files: ['test/{elements,views}/**/*.test.js'],
  // Given `localhost` or `127.0.0.1` to the letter, the runner listens on every interface.
  hostname: 'LOCALHOST',
  nodeResolve: { exportConditions: ['production'] },
  // Real input goes to the page in front, so one page runs at a time.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: LAUNCH_OPTIONS[process.env.BROWSER_NAME ?? 'chromium']() }),
  ],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000, grep: process.env.GREP } },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), touchPlugin],
};
