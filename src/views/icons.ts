import { html, type TemplateResult } from 'lit';

/** Strokes on a grid of 24. */
export const ICONS = {
  new: 'M12 5v14M5 12h14',
  restart: 'M5 13a7 7 0 1 0 2.5-6L5 9m0-5v5h5',
  end: 'M12 4a8 8 0 1 0 .01 0M9 9l6 6m0-6-6 6',
  undo: 'M9 5 4 10l5 5m-5-5h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  hint: 'M10 21h4m-4.5-4v-2a6 6 0 1 1 5 0v2z',
  pause: 'M9 6v12m6-12v12',
  play: 'M8 5v14l11-7z',
  menu: 'M5 7h14M5 12h14M5 17h14',
  review: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20',
  close: 'm6 6 12 12M18 6 6 18',
  back: 'm14 6-6 6 6 6',
  forward: 'm10 6 6 6-6 6',
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
