// Tells the page's own analytics of each start, win and loss. It loads no script, and sends nothing
// about the reader. The ledger says what is new, so a deal that is played again counts once.

import type { Context, Feature } from '../../elements/shared/context.js';
import type { GameTypes } from '../../engine/rules.js';
import { NEEDS } from '../../session/needs.js';
import type { Notice } from '../../session/phase.js';

interface Details {
  readonly game: string;
  readonly day?: string;
}

/** What each service puts on the window. */
interface Services {
  plausible?(name: string, options: { props: Details }): void;
  umami?: { track(name: string, data: Details): void };
  fathom?: { trackEvent(name: string): void };
  _paq?: { push(command: unknown[]): void };
  gtag?(command: 'event', name: string, parameters: Details): void;
  dataLayer?: { push(message: object): void };
}

function report(services: Services, action: string, details: Details): void {
  const name = `pastimes_${action}`;
  const label = Object.values(details).join(' ');
  const calls = [
    () => services.plausible?.(name, { props: details }),
    () => services.umami?.track(name, details),
    // Fathom's events have a name and no properties.
    () => services.fathom?.trackEvent(`${name} ${label}`),
    () => services._paq?.push(['trackEvent', 'pastimes', action, label]),
    // `gtag` itself writes to the data layer, which alone is there with Tag Manager.
    () =>
      services.gtag
        ? services.gtag('event', name, details)
        : services.dataLayer?.push({ event: name, ...details }),
  ];
  // Each runs by itself, so that a fault in a service's script harms neither the others nor the game.
  for (const call of calls) queueMicrotask(call);
}

export class Analytics<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;

  constructor(context: Context<T>) {
    this.#context = context;
  }

  afterShow({ type }: Notice<T>): void {
    const { setup, results } = this.#context;
    if (type !== 'changed' || !NEEDS.analytics(setup.authored)) return;
    const day = results.current?.day;
    // Giving up before a move is a loss with no start, which would make the counts disagree.
    const actions = results.entry.played ? results.firsts : [];
    for (const action of actions)
      report(window as Services, action, { game: setup.rules.name, ...(day && { day }) });
  }
}
