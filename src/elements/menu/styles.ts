import { css } from 'lit';

export const menuStyles = css`
  .menu {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--_surface);
  }
  /* A small puzzle's frame grows, so that a whole month of the calendar can show. */
  .frame.has-sheet {
    min-height: min(440px, 100svh - 16px);
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 6px 8px;
    padding-inline-start: 16px;
    border-bottom: 1px solid var(--_line);
  }
  .heading b {
    font-size: 18px;
  }
  .heading p {
    flex: 1;
    color: var(--_muted);
    font-size: 12px;
  }
  /* A narrow heading has no room for both the game's name and an answer. */
  @container (width < 400px) {
    .heading b:has(+ p:not(:empty)) {
      display: none;
    }
    .heading p {
      color: inherit;
      font-size: 14px;
    }
  }
  .sections {
    padding: 14px max(16px, 50% - 220px) 16px;
    overflow: auto;
  }
  .sections,
  .folded,
  .lead {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
  }
  .lead .action {
    min-height: 46px;
    font-size: 16px;
  }
  .commands {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .commands .tool {
    flex: 1 1 auto;
    width: auto;
    min-width: 0;
    height: 54px;
    white-space: nowrap;
    border-color: var(--_line);
  }
  .commands span {
    display: block;
    font-size: 12px;
  }
  details {
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
  }
  summary {
    padding: 12px;
    font-weight: 600;
    cursor: pointer;
  }
  .folded {
    padding: 0 12px 12px;
  }
  .commands:not(:has(> *)),
  .fields:empty,
  .actions:not(:has(> *)) {
    display: none;
  }
  h3 {
    margin: 14px 0 0;
    color: var(--_accent);
    font-size: 15px;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 10px;
  }
  .fields label {
    flex: 1 1 118px;
  }
  /* A list with a long choice takes room from its neighbours, or a line to itself. */
  .fields select {
    min-width: max-content;
  }
  label,
  .statistics dt {
    color: var(--_muted);
    font-size: 12px;
  }
  /* Below 16px, iOS zooms the page to a focused field. */
  .menu :is(input, select, textarea) {
    display: block;
    width: 100%;
    min-height: 38px;
    margin-top: 2px;
    padding: 0 6px;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) / 2);
    background: var(--_raised);
    color: var(--_text);
    font: inherit;
    font-size: 16px;
  }
  .actions,
  .statistics {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions .action {
    flex: auto;
    border-color: var(--_line);
    background: none;
    color: var(--_accent);
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .menu .entry :is(code, input) {
    flex: 1;
    min-width: 0;
    margin: 0;
  }
  .entry code {
    font-size: 18px;
    font-weight: 700;
    user-select: all;
    -webkit-user-select: all;
  }
  dl,
  dd {
    margin: 0;
  }
  .statistics div {
    flex: auto;
  }
  .statistics dd {
    font-size: 20px;
    font-weight: 700;
  }
  .calendar {
    width: min(100%, 320px);
    margin: 0 auto;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
    text-align: center;
  }
  .days small {
    color: var(--_muted);
  }
  .days button {
    position: relative;
    min-height: 34px;
    background: var(--_raised);
  }
  .days :disabled {
    background: none;
    opacity: 0.4;
  }
  .days [aria-current] {
    border: 2px solid var(--_text);
  }
  .days .won {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  /* A tick. */
  .days :is(.won, .late)::after {
    content: '';
    position: absolute;
    top: 2px;
    inset-inline-end: 4px;
    width: 5px;
    height: 8px;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  .keys div {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 10px;
    padding: 5px 0;
    border-top: 1px solid var(--_line);
  }
  .keys dt {
    font-weight: 600;
  }
`;
