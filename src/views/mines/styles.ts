import { css } from 'lit';

/** What play adds to the tiles' styles, which come first: fitting, scrolling, input and tools. */
export const playStyles = css`
  .stage {
    --_row-height: var(--pastimes-min-cell, 16px);
    /* A board that must scroll sideways keeps its height, with room for the scroll bar. */
    --_min-height: calc(var(--_rows) * var(--_row-height) + 20px);
  }
  .plot,
  .scroller {
    position: absolute;
    inset: 0;
  }
  /* The outer gaps may lie under the frame's border, so that 25 cells of 16px fit 400px. */
  .scroller {
    inset: 0 -1px;
    display: flex;
    overflow: auto;
    scroll-padding: 24px;
    scrollbar-width: thin;
  }
  /* --_across and --_down are the largest cells with which the width and the height fit. */
  [role='grid'] {
    --_margins: 18px;
    --_across: (100cqw - var(--_margins)) / var(--_columns);
    --_down: (100cqh - var(--_margins)) / var(--_rows);
    --_least: var(--pastimes-min-cell, 16px);
    --_size: max(var(--_least), min(var(--_across), var(--_down)));
    --_cell: var(--_size);
    margin: auto;
    touch-action: manipulation;
    cursor: default;
  }
  @supports (width: round(down, 1px, 1px)) {
    [role='grid'] {
      --_cell: round(down, var(--_size), 1px);
    }
  }
  /*
   * With touch, cells shrink to show the whole board, or else its whole width. A board that must pan
   * anyway gets cells of up to 24px. Multiplying by 999 turns a shortfall into an on/off switch.
   */
  @media (pointer: coarse) {
    .stage {
      --_row-height: var(--pastimes-min-cell, clamp(16px, (var(--_columns) - 20) * 24px, 24px));
    }
    [role='grid'] {
      --_margins: 4px;
      --_if-too-wide: (14px - var(--_across)) * 999;
      --_if-too-tall: min((16px - var(--_down)) * 999, var(--_across));
      --_least: var(--pastimes-min-cell, min(24px, max(var(--_if-too-wide), var(--_if-too-tall))));
    }
  }
  /* On an upright phone the rows of a wide board run down the screen, and fit its width. */
  @media screen and (orientation: portrait) {
    @container (width < 480px) {
      .stage:has(> * > .wide)::before {
        aspect-ratio: var(--_rows) / var(--_columns);
        min-height: 0;
        max-height: calc(var(--_columns) * 32px + 20px);
      }
      .wide [role='grid'] {
        --_margins: 4px;
        --_across: (100cqw - var(--_margins)) / var(--_rows);
        --_down: (100cqh - var(--_margins)) / var(--_columns);
        display: flex;
        width: auto;
        height: calc(var(--_cell) * var(--_columns));
      }
      .wide [role='row'] {
        flex-direction: column;
        width: var(--_cell);
        height: auto;
      }
      .wide [role='gridcell'] {
        width: auto;
        height: calc(100% / var(--_columns));
      }
    }
  }
  /* Paper does not scroll. */
  @media print {
    .frame .stage,
    [role='grid'] {
      --_row-height: 0px;
      --_least: 0px;
    }
    .scroller {
      overflow: clip;
    }
  }
  /* A row's containment would put each blast behind the next row. */
  .blown [role='row'] {
    contain: none;
  }
  .postponed:not(:focus-within) {
    content-visibility: hidden;
  }

  @media (hover: hover) {
    .covered:hover {
      filter: brightness(1.12);
    }
  }
  .pressed {
    background-image: linear-gradient(#0005, #0002 20%);
  }
  .minefield :focus-visible {
    position: relative;
    box-shadow: inset 0 0 0 2px var(--_surface);
    outline-offset: -2px;
  }

  [part~='flag-mode'] path {
    fill: var(--_flag);
  }
  [part~='face'] .icon {
    width: 28px;
    height: 28px;
    border: 1px solid;
    border-radius: 50%;
    background: #ffe100;
    color: #000;
  }

  @container (width < 340px) {
    .counter + .counter + [part~='face'] {
      display: none;
    }
  }
`;
