// The Scores screen plays each entry that nobody has checked, and hides those that do not win.

import { html, nothing, render } from 'lit';
import { notice, progress, reportChecks, showingFaultsIn, text, winOf } from './checking.js';

const place = document.getElementById('pastimes-check')!;

async function check(): Promise<void> {
  let [checked, hidden] = [0, 0];
  for (let entries = await reportChecks([], []); entries.length;) {
    const [passed, failed]: string[][] = [[], []];
    for (const { id, record } of entries) {
      ((await winOf(record)) ? passed : failed).push(id);
      render(progress(++checked), place);
    }
    hidden += failed.length;
    entries = await reportChecks(passed, failed);
  }
  const again = hidden ? html`<a href=${location.href}>${text('entries.refresh')}</a>` : nothing;
  const summary = html`${text('entries.checked', { checked, hidden })} ${again}`;
  render(checked ? notice(hidden ? 'warning' : 'success', summary) : nothing, place);
}

check().catch(showingFaultsIn(place));
