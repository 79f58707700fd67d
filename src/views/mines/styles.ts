import { css } from 'lit';

/** What play adds to the tiles' styles, which come first: fitting, scrolling, input and tools. */
export const playStyles = css`
  .stage {
    --_least: var(--pastimes-min-cell, 16px);
    /* A board that must scroll sideways keeps its height, with room for the scroll bar. */
    --_min-height: calc(var(--_rows) * var(--_least) + 20px);
  }
  @media (pointer: coarse) {
    .stage {
      --_least: var(--pastimes-min-cell, 24px);
    }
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
  .minefield {
    --_fit: min((100cqw - 18px) / var(--_columns), (100cqh - 18px) / var(--_rows));
    --_cell: max(var(--_least), var(--_fit));
    margin: auto;
    touch-action: manipulation;
    cursor: default;
  }
  @supports (width: round(down, 1px, 1px)) {
    .minefield {
      --_cell: round(down, max(var(--_least), var(--_fit)), 1px);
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
      .wide .minefield {
        --_across: (100cqw - 8px) / var(--_rows);
        --_least: var(--pastimes-min-cell, clamp(16px, var(--_across), 24px));
        --_fit: min(var(--_across), (100cqh - 8px) / var(--_columns));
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
    .frame .stage {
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
