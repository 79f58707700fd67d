import { css } from 'lit';

export const dailyStyles = css`
  .dateline {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    color: var(--_muted);
    font-size: 13px;
    line-height: 1.2;
  }
  .dateline time {
    color: var(--_text);
    font-weight: 700;
    white-space: nowrap;
  }
  .dateline b {
    flex: auto;
    min-width: 0;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .dateline:has(span) b:not(.titled),
  .dateline:has(.titled) span {
    display: none;
  }
  .dateline span {
    text-align: end;
    text-wrap: balance;
  }
  .dateline .action {
    min-height: 30px;
    padding: 0 10px;
    line-height: 1.1;
  }
  /* Beside a heading, the date has a line, and its number and the rest share a second. */
  .masthead + .dateline {
    flex: 0 1 min-content;
    flex-wrap: wrap;
    place-content: center end;
    gap: 0 8px;
    font-size: 12px;
    white-space: nowrap;
  }
  .masthead + .dateline b {
    flex: 0 1 auto;
    max-width: 170px;
  }
  .masthead + .dateline:has(.action) {
    display: grid;
    grid-template-columns: min-content auto;
    flex: none;
  }
  .masthead + .dateline:has(.action) b {
    width: 0;
    min-width: 100%;
    text-align: end;
  }
  .masthead + .dateline .action {
    grid-area: 1 / 2 / 3;
    max-width: min-content;
    padding: 0 8px;
    white-space: normal;
  }
  .masthead + .dateline span {
    font-size: 11px;
    white-space: nowrap;
  }
  /* Beside the date and a button, a narrow frame would leave a few letters of the heading. Screen readers keep it. */
  @container (width < 320px) {
    .masthead:has(+ .dateline .action) {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
    .masthead + .dateline:has(.action) {
      grid-template-columns: 1fr auto;
      flex: auto;
    }
    .masthead + .dateline:has(.action) b {
      text-align: start;
    }
  }
`;
