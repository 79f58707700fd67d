// What an editor can do under `/admin`. Each form posts, and is sent back to the page that it changed.

import { Hono, type Context } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';
import * as pages from './admin-pages.js';
import { findEntries, setState, type Filter } from './boards.js';
import { draw, erase, findContests, findEntrants, hideBoard, join } from './contests.js';
import { isBarred, isTooOften, RATE_MINUTES } from './rates.js';
import type { Server } from './setup.js';
import { csvOf } from './spreadsheet.js';

const CLOSED =
  'The admin pages are closed until the server has a password. Set PASTIMES_PASSWORD and start it again.';

const filterIn = ({ req }: Context): Filter => ({
  name: req.query('name')?.trim() ?? '',
  state: req.query('state') ?? '',
});

const formOf = async ({ req }: Context): Promise<URLSearchParams> =>
  new URLSearchParams(await req.text());

const ticked = (form: URLSearchParams): number[] => form.getAll('id').map(Number);

const showAgain = (context: Context): Response =>
  context.redirect(context.req.path + new URL(context.req.url).search, 303);

export const admin = new Hono<Server>();

admin.use(
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      styleSrc: ["'unsafe-inline'"],
      frameAncestors: ["'none'"],
    },
    // With no referrer at all, a form would name no origin.
    referrerPolicy: 'same-origin',
    strictTransportSecurity: false,
  }),
  async (context, next) => {
    const { database, hops, password } = context.env;
    context.header('cache-control', 'no-store');
    if (!password) return context.text(CLOSED, 403);
    if (await isBarred(database, 'password', hops))
      return context.text(`Too many wrong passwords. Try again in ${RATE_MINUTES} minutes.`, 429);
    async function verifyUser(_name: string, given: string): Promise<boolean> {
      const isRight = await timingSafeEqual(given, password!);
      if (!isRight) await isTooOften(database, 'password', hops);
      return isRight;
    }
    return basicAuth({ realm: 'Pastimes', verifyUser })(context, next);
  },
  csrf(),
  bodyLimit({ maxSize: 64_000 }),
);

admin
  .get('/', async (context) => {
    const filter = filterIn(context);
    const before = Number(context.req.query('before')) || Number.MAX_SAFE_INTEGER;
    const entries = await findEntries(context.env.database, filter, before, pages.ENTRIES_SHOWN);
    return context.html(pages.entriesPage(entries, filter));
  })
  .post(async (context) => {
    const form = await formOf(context);
    const which = form.has('all') ? filterIn(context) : ticked(form);
    await setState(context.env.database, which, form.has('show') ? 'shown' : 'hidden');
    return showAgain(context);
  });

admin
  .get('/contests', async (context) =>
    context.html(pages.contestsPage(await findContests(context.env.database))),
  )
  .post(async (context) => {
    await join(context.env.database, ticked(await formOf(context)));
    return showAgain(context);
  });

admin
  .get('/contests/:id{[0-9]+}', async (context) => {
    const { database } = context.env;
    const [contest] = await findContests(database, +context.req.param('id'));
    if (!contest) return context.notFound();
    const entrants = await findEntrants(database, contest.id);
    if (context.req.query('as') !== 'csv')
      return context.html(pages.contestPage(contest, entrants));
    return context.body(csvOf(pages.entrantRows(contest, entrants)), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="contest-${contest.id}.csv"`,
    });
  })
  .post(async (context) => {
    const [form, id] = [await formOf(context), +context.req.param('id')];
    if (form.has('hide')) await hideBoard(context.env.database, id, form.get('hide')!);
    else await draw(context.env.database, id, Number(form.get('winners')));
    return showAgain(context);
  });

admin
  .get('/erase', (context) => context.html(pages.erasePage()))
  .post(async (context) => {
    const email = (await formOf(context)).get('email') ?? '';
    return context.html(pages.erasePage(await erase(context.env.database, email)));
  });
