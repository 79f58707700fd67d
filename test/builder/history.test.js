// What an author is promised: whatever they have done, and however often they have reloaded, each
// piece of their work is in the draft or one press away, in the list of earlier drafts.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { check } from '../support/properties.js';

globalThis.CATALOGUE = { tags: {} };
const { DraftStore } = await import('../../src/builder/draft-store.ts');
const { changeDay } = await import('../../src/builder/draft/days.ts');
const { EMPTY_DRAFT, setNote, setStyle, setValue, startOver, WANTS } =
  await import('../../src/builder/draft/draft.ts');
const { goBackTo } = await import('../../src/builder/draft/earlier.ts');
const { openDiagram, openReplay } = await import('../../src/builder/draft/importing.ts');
const { addLevel, changeLevel, deleteLevel } = await import('../../src/builder/draft/levels.ts');
const { takeShared } = await import('../../src/builder/draft/link.ts');

function useStorage(room = Infinity) {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if ([...new Map(items).set(key, text).values()].join('').length > room)
        throw new Error('Full.');
      items.set(key, text);
    },
  };
  return items;
}

const open = () => new DraftStore({ addController() {}, requestUpdate() {} }, true);

/** No two pieces share a character, so none is a slight change of another. */
const piece = (number) => String.fromCharCode(0x4e00 + number).repeat(12);

const ACTIONS = {
  write: (store, work) => store.edit(setValue('won-text', work)),
  brand: (store, work) => store.edit(setValue('brand', work)),
  color: (store, work) => store.edit(setStyle('--pastimes-tile', work)),
  note: (store, work, number) => store.edit(setNote(number % 3, work)),
  paint: (store, work) => store.edit(changeLevel({ layout: work })),
  day: (store, work, number) =>
    store.edit(changeDay(`2027-12-0${1 + (number % 2)}`, { text: work })),
  typeAndClear(store, work) {
    const field = {};
    store.edit(setValue('heading', work), field);
    store.edit(setValue('heading', null), field);
  },
  toDiagram: (store, work) => store.edit(openDiagram(store.draft.game, { layout: work })),
  toReplay: (store, work) => store.edit(openReplay(store.draft.game, { replay: work })),
  openLink: (store, work) => store.edit(takeShared(setValue('heading', work)(EMPTY_DRAFT))),
  addLevel: (store) => store.edit(addLevel),
  deleteLevel: (store) => store.edit(deleteLevel(0)),
  startOver: (store) => store.edit(startOver),
  turn: (store, _, number) =>
    store.visit((draft) => ({ ...draft, want: WANTS[number % WANTS.length] })),
  undo: (store) => store.undo(),
  redo: (store) => store.redo(),
};
const action = (...more) => fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...more), fc.nat(20));
const sequences = (...more) => fc.array(action(...more), { maxLength: 60, size: 'max' });

describe('the builder’s history', () => {
  it('loses no work, through any actions, reloads and a second tab', () =>
    check(
      fc.property(sequences('reload', 'otherTab', 'goBack'), (actions) => {
        useStorage();
        let [store, other] = [open(), open()];
        const made = [];
        for (const [place, [name, number]] of actions.entries()) {
          if (name === 'reload') store = open();
          else if (name === 'otherTab') ([store, other] = [other, store])[0].catchUp();
          else if (name === 'goBack')
            store.earlier[number] && store.edit(goBackTo(store.earlier[number]));
          else ACTIONS[name](store, piece(place), number);
          if (ACTIONS[name]?.length > 1 && name !== 'turn') made.push(piece(place));
        }
        const { draft, earlier } = open();
        const reachable = JSON.stringify([draft, ...earlier.map((each) => goBackTo(each)(draft))]);
        assert.deepEqual(
          made.filter((work) => !reachable.includes(work)),
          [],
        );
      }),
      200,
    ));

  it('undoes and redoes after a reload as it would without one', () =>
    check(
      fc.property(sequences('reload', 'undo', 'undo'), (actions) => {
        const drafts = [true, false].map((reloads) => {
          useStorage();
          let store = open();
          for (const [place, [name, number]] of actions.entries()) {
            if (name !== 'reload') ACTIONS[name](store, piece(place), number);
            else if (reloads) store = open();
          }
          return store.draft;
        });
        assert.deepEqual(...drafts);
      }),
    ));

  it('keeps a great loss through a thousand small changes, in a small store too', () => {
    useStorage(30_000);
    const store = open();
    store.edit(setValue('won-text', piece(0).repeat(100)));
    store.edit(startOver);
    for (let count = 1; count < 1000; count++) store.edit(setValue('heading', piece(count)));
    assert.equal(store.warning, '');
    assert.ok(JSON.stringify(open().earlier).includes(piece(0)));
  });

  it('opens the draft when its history is damaged, and sets that aside', () => {
    const items = useStorage();
    open().edit(setValue('heading', 'Mine'));
    items.set('pastimes:builder:history', '[1,');
    assert.equal(open().draft.sheets['game mine-field'].values.heading, 'Mine');
    assert.equal(items.get('pastimes:builder:history:unreadable'), '[1,');
  });
});
