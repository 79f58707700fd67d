import { css } from 'pastimes/kit';

/** Every size is a share of the grid's side, and the colours come from the theme. */
export const styles = css`
  .sudoku {
    --side: min(100cqw - 12px, 75cqh - 12px);
    display: grid;
    grid-template: var(--side) calc(var(--side) * 0.31) / var(--side);
    place-content: center;
    gap: 8px;
    height: 100%;
    font-size: calc(var(--side) / 15);
    line-height: 1;
    touch-action: manipulation;
  }
  [role='grid'] {
    display: grid;
    grid-template: repeat(9, minmax(0, 1fr)) / 100%;
    border: 2px solid var(--_muted);
  }
  [role='row'] {
    display: grid;
    grid-template: 100% / repeat(9, minmax(0, 1fr));
  }
  [role='row']:nth-child(3n + 4) {
    border-top: 2px solid var(--_muted);
  }
  [role='gridcell'] {
    display: grid;
    place-items: center;
    outline-offset: -3px;
    box-shadow: inset 0 0 0 0.5px var(--_line);
    background: color-mix(in srgb, var(--_accent) var(--depth, 0%), var(--_surface));
    color: var(--_accent);
    cursor: pointer;
  }
  [role='gridcell']:nth-child(3n + 4) {
    border-left: 2px solid var(--_muted);
  }
  [role='gridcell']:has(i) {
    grid-template: repeat(3, 1fr) / repeat(3, 1fr);
    color: var(--_text);
    font-size: 0.44em;
  }
  i {
    font-style: normal;
  }
  .given {
    color: var(--_text);
    font-weight: 600;
  }
  .peer {
    --depth: 7%;
  }
  .same {
    --depth: 20%;
  }
  .chosen {
    outline: 3px solid var(--_accent);
  }
  .clash {
    background: var(--_danger);
    color: var(--_on-danger);
    text-decoration: underline;
  }
  [role='gridcell'].hinted {
    background: var(--_hint);
    color: #10202a;
  }
  fieldset {
    all: unset;
    display: grid;
    grid: repeat(2, 1fr) / repeat(6, minmax(0, 1fr));
    gap: 5px;
  }
  button {
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    box-shadow: var(--_bevel, none);
    background: var(--_raised);
    color: var(--_accent);
    font: inherit;
    cursor: pointer;
  }
  .word,
  .pencil button {
    color: var(--_text);
    font-size: max(12px, 0.6em);
  }
  .done,
  button:disabled {
    opacity: 0.45;
  }
  [aria-pressed] {
    grid-area: 1 / -2 / 3;
  }
  button:is([aria-pressed='true'], :enabled:active) {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  /* On a phone on its side, the pad stands beside the grid. */
  @container (aspect-ratio > 1.1) {
    .sudoku {
      --side: min(70cqw - 12px, 100cqh - 12px);
      grid-template: var(--side) / var(--side) calc(var(--side) * 0.4);
    }
    fieldset {
      grid: repeat(6, 1fr) / 1fr 1fr;
    }
    [aria-pressed] {
      grid-area: 6 / 1 / 7 / 3;
    }
  }
`;
