import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { verify } from '../../src/engine/index.ts';
import {
  assertAgrees,
  copyBy,
  drawn,
  heard,
  inMenu,
  playByMouse,
  SCRIPT,
  usePages,
  winByMouse,
  winSeeded,
} from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';

const pages = usePages();
const stateOf = (game) => game.evaluate((element) => element.state);
const playHint = async (game) =>
  playByMouse(game, (await game.evaluate((element) => element.hint())).move);

for (const tag of TAGS) {
  it(`a reload restores ${tag} with its clock and its undo history`, async () => {
    const page = await pages.open(`${SCRIPT}<${tag} persist seed="a"></${tag}>`);
    const game = page.locator(tag);
    await drawn(game);
    const start = await stateOf(game);
    await playHint(game);
    await game.locator('[part~=timer]', { hasNotText: '00:00' }).waitFor();
    const played = await stateOf(game);
    await page.reload();
    await assertAgrees(game);
    assert.deepEqual(await stateOf(game), played);
    assert.ok((await heard(page, 'ready'))[0].seconds >= 1);
    await game.locator('[part~=undo]').click();
    assert.deepEqual(await stateOf(game), start);
  });
}

describe('a daily game', () => {
  const DAILY = `${SCRIPT}<mine-field seed="daily" persist="daily"></mine-field>`;

  async function openOn(time) {
    const page = await pages.open(DAILY, {
      timezoneId: 'Asia/Tokyo',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.clock.setFixedTime(time);
    await page.reload();
    return { page, game: page.locator('mine-field') };
  }

  it('is shared without spoilers, and its record is verified on a server', async () => {
    const { game } = await openOn('2027-03-01T23:00Z');
    await winByMouse(game);
    await inMenu(game);
    const copy = (name) => copyBy(game.getByRole('button', { name }));
    assert.match(
      await copy('Copy result'),
      /^Minesweeper · 2027-03-01\n🏆 \d\d:\d\d\.\d\d · \d+ moves.*\nScore 71 · \d+ hints · 0 undos$/,
    );
    const result = await verify(await copy('Copy record'), {
      game: 'mine-field',
      seed: '2027-03-01',
    });
    assert.equal(result.status, 'won');
  });
});

describe('play goes on', () => {
  for (const [fault, init] of Object.entries({
    'throws on access': () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    'is full': () => {
      for (let size = 2 ** 23, key = 0; size >= 1;) {
        try {
          localStorage.setItem(key++, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  })) {
    it(`when storage ${fault}`, async () => {
      const page = await pages.open(`${SCRIPT}<mine-field seed="a" persist></mine-field>`, {
        init,
      });
      await winSeeded(page.locator('mine-field'));
      assert.deepEqual(
        (await heard(page, 'error')).map(({ code }) => code),
        ['storage'],
      );
    });
  }

  it('without the clipboard, full screen or :state()', async () => {
    const init = () => {
      delete Navigator.prototype.clipboard;
      delete Document.prototype.fullscreenEnabled;
      delete HTMLElement.prototype.attachInternals;
      CSS.supports = () => false;
    };
    const page = await pages.open(`${SCRIPT}<mine-field seed="a"></mine-field>`, { init });
    await winSeeded(page.locator('mine-field'));
    await inMenu(page);
    await page.getByRole('button', { name: 'Copy record' }).click();
    assert.equal(await page.inputValue('textarea'), (await heard(page, 'win'))[0].record);
    assert.equal(await page.getByRole('button', { name: 'Full screen' }).count(), 0);
  });
});

for (const tag of TAGS) {
  it(`${tag} fills the screen from its menu, and plays there`, async () => {
    const page = await pages.open(`${SCRIPT}<${tag} seed="a" style="width: 300px"></${tag}>`);
    await inMenu(page);
    await page.getByRole('button', { name: 'Full screen' }).click();
    await page.waitForFunction((tag) => {
      const frame = document.querySelector(tag).shadowRoot.querySelector('[part=frame]');
      return frame.offsetWidth === innerWidth && frame.offsetHeight === innerHeight;
    }, tag);
    await winSeeded(page.locator(tag));
  });
}
