import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { Choices, Setup } from '../../session/setup.js';
import { digest, rulesText } from '../results/entry.js';
import type { StoredData } from './stored-data.js';

/** What only the page knows of an element. */
export interface Surroundings {
  /** Its number, from 0, among the elements on the page that ask for the same thing. */
  copyNumber(request: string): number;
  /** The names by which it may be listed as a separate page, and those of the other elements there. */
  pageNames(): { own: string[]; others: string[] };
}

/** The keys under which an element's attributes file choices and games. Stored data rests on how they are made. */
export class PageKeys {
  /** Identical elements on a page get separate random games. */
  readonly copyNumber: number;
  /** Its name, if the store lists this page as a separate one. */
  readonly separateName?: string;
  /** The keys of the player's choices here, and of the series of games that those lead to. A separate page has its own first. */
  readonly choices: string[];
  readonly series: string[];

  constructor(setup: Setup<GameTypes>, surroundings: Surroundings, data: StoredData) {
    const { rules, authored, choices, isDaily } = setup;
    const [seed, layout, src, level, limit] = ['seed', 'layout', 'src', 'level', 'time-limit'].map(
      (name) => givenText(authored[name]),
    );
    const isRandom = !seed && !layout && !src;
    // The rules in force, however they were spelled. A number that the game would pick is the same at first only.
    const rulesUnder = (chosen: Choices): string[] => [
      rulesText(setup.plan(chosen)),
      ...Object.entries(rules.settings).flatMap(([name, { isAutomatic }]) =>
        isAutomatic ? (givenText(chosen[name] || authored[name]) ?? '') : [],
      ),
    ];
    // A page that allows one game, or sets a time, must not open what another has let the player begin.
    const terms = [isRandom && !!limit, (seed || limit) && setup.controls.has('new')];
    const request = [
      rulesUnder({}),
      isDaily || seed,
      layout ?? src,
      level,
      terms,
      givenText(authored.schedule),
    ].join();
    this.copyNumber = seed ? 0 : surroundings.copyNumber(request);
    if (data.pages.values().length) {
      this.separateName = surroundings.pageNames().own.find((name) => data.pages.get(name));
    }
    this.choices = [...(this.separateName ? [this.separateName] : []), ''].map((name) =>
      digest(`${request} ${this.copyNumber} ${name}`),
    );
    this.series = this.choices.map((key) => digest(key + rulesUnder(choices)));
  }

  /** The key under which a deal's game is saved. */
  gameKey(deal: string): string {
    return this.copyNumber ? `${deal} ${this.copyNumber}` : deal;
  }
}
