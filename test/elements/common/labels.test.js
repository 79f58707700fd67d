import { expect, nextFrame } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, findAll, mount, part, settled, textOf, until } from '../../support/elements.js';
import { LANGUAGES } from '../../support/languages.js';
import { BLUNDER, playAll, PUZZLE, SOLUTION, TAGS } from '../../support/puzzles.js';

const LABELS = 'button, small, b, span, time, p, label, h3, dt, dd, .fields select';

/** A list shows less of its choice without a sign, so its width is compared with its natural one. */
function isListCut(list) {
  const width = list.offsetWidth;
  list.style.width = 'max-content';
  const needed = list.offsetWidth;
  list.style.width = '';
  return needed > width + 1;
}

function cutLabels(game, within) {
  const frame = part(game, 'frame').getBoundingClientRect();
  const shown = findAll(game, `:is(${within}) :is(${LABELS})`).filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  expect(shown, within).not.to.be.empty;
  return shown.filter((each) => {
    const { left, right, bottom } = each.getBoundingClientRect();
    if (left < frame.left || right > frame.right) return true;
    // The menu and the map scroll.
    if (bottom > frame.bottom && !each.closest('.menu')) return true;
    if (each.matches('select')) return isListCut(each);
    // The road of the level map runs out of each stop on purpose.
    return !each.matches('.stop') && each.scrollWidth > each.clientWidth + 1;
  });
}

/** A 320 px phone leaves a game 288 px inside a page's margins. */
async function expectWhole(game, within, widths = [288, 320], check = () => {}) {
  const faults = [];
  for (const lang of LANGUAGES) {
    game.lang = lang;
    await nextFrame();
    for (const width of widths) {
      game.style.width = `${width}px`;
      await settled(game);
      faults.push(...cutLabels(game, within).map((each) => `${lang} ${width}: ${textOf(each)}`));
      check();
    }
  }
  expect(faults).to.deep.equal([]);
}

async function open(game, button) {
  part(game, button).click();
  await until(() => find(game, '.menu'));
}

describe('in every language, no label is cut short or leaves the frame', () => {
  for (const tag of TAGS) {
    it(`in the toolbar and the date line of ${tag}`, async () => {
      const game = await mount(
        `<${tag} seed="daily" style="--pastimes-max-width: 1000px"></${tag}>`,
      );
      await until(() => find(game, '.dateline time'));
      await expectWhole(game, '.toolbar, .dateline', [288, 320, 414, 625, 760], () =>
        expect(part(game, 'toolbar').offsetHeight).to.be.below(96),
      );
    });

    it(`in the menu of ${tag}`, async () => {
      const game = await mount(`<${tag}></${tag}>`);
      await open(game, 'menu');
      part(game, 'more').click();
      await expectWhole(game, '.menu', [288, 320, 402, 625]);
    });
  }

  it('in the statistics and the calendar', async () => {
    const game = await mount('<mine-field seed="daily" persist="labels"></mine-field>');
    await game.play((await game.hint()).move);
    await open(game, 'menu');
    await until(() => find(game, '.statistics') && find(game, '.calendar'));
    await expectWhole(game, '.menu');
  });

  for (const [status, moves] of Object.entries({ won: SOLUTION, lost: [BLUNDER] })) {
    it(`in the result card of a game that is ${status}`, async () => {
      const game = await mount(`<mine-field layout="${PUZZLE}"></mine-field>`);
      await playAll(game, moves);
      await until(() => find(game, '.result'));
      await expectWhole(game, `.result.${status}`);
    });
  }

  for (const attributes of ['', 'mode="arcade"']) {
    it(`in the result card and the date line of a won daily <bubble-grid ${attributes}>`, async () => {
      const game = await mount(`<bubble-grid seed="daily" ${attributes}></bubble-grid>`);
      while (game.status !== 'won') await game.play((await game.hint()).move);
      await until(() => find(game, '.result'));
      await expectWhole(game, '.result, .dateline');
    });
  }

  it('beside the offer to go back to a game', async () => {
    const game = await mount('<klondike-table seed="a"></klondike-table>');
    await game.play('draw');
    part(game, 'new').click();
    await until(() => find(game, '.footer .action'));
    await expectWhole(game, '.footer');
  });

  it('in the controls of a replay', async () => {
    const game = await mount('<klondike-table seed="a"></klondike-table>');
    await game.play('draw');
    game.replay = await game.save();
    await until(() => part(game, 'replay'));
    await expectWhole(game, '.replay', [288, 320, 440]);
  });

  it('in the level map', async () => {
    const game = await mount('<bubble-grid></bubble-grid>');
    await open(game, 'map');
    await expectWhole(game, '.menu');
  });
});
