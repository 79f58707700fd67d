import { css } from 'lit';
import { BACK_STEP, FACE_STEP, GAP, MARGIN, ROW_GAP } from './plan.js';

/** Follows the game's styles, and fits the table to its piles in place of the piles to the table. */
export const pictureStyles = css`
  .felt {
    position: relative;
    border-radius: var(--_radius, min(12px, 14cqw / var(--_table-width)));
    box-shadow: none;
  }
  .table {
    position: relative;
    gap: ${ROW_GAP}em;
    height: calc(var(--_table-height) * 1em);
    padding: ${MARGIN}em;
    font-size: calc(100cqw / var(--_table-width));
  }
  .top-row,
  .foundations,
  .columns {
    flex: none;
    flex-wrap: nowrap;
    justify-content: center;
    gap: ${GAP}em;
    width: auto;
  }
  .foundations {
    margin-left: auto;
  }
  .top-row {
    justify-content: start;
  }
  .waste {
    width: calc(1em + var(--_fan) * 1em);
    margin: 0;
  }
  .column .spot + .spot {
    flex: none;
    flex-basis: ${BACK_STEP}em;
  }
  .column .spot + .open {
    flex: none;
    flex-basis: ${FACE_STEP}em;
  }
  .stock[data-count]::after {
    font-size: 0.24em;
    line-height: 1.25;
  }
  .target > :last-child > * {
    outline: none;
  }

  /* A small card has a large index and one large pip. */
  .card {
    container-type: inline-size;
  }
  @container (width < 60px) {
    .card > svg {
      --_fine: none;
      --_bold: inline;
      --_index: 1.65;
    }
  }

  .table .arrow {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--_mark);
    stroke: currentColor;
    forced-color-adjust: none;
  }
  .shaft {
    fill: none;
    stroke-width: 0.085;
  }
  .head {
    stroke-width: 0.03;
  }
  .casing {
    stroke: #fff;
    stroke-width: 0.135;
  }
  .head.casing {
    stroke-width: 0.08;
  }
`;
