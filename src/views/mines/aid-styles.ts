import { css } from 'lit';

/** The loupe, the arrows of a board that pans, and the fingertip that acts out a long press. */
export const aidStyles = css`
  .loupe {
    --_cell: 32px;
    --_columns: 3;
    z-index: 1;
    margin: -50px;
    border: 2px solid var(--_text);
    border-radius: min(10px, var(--_radius));
    background: var(--_surface);
    box-shadow: 0 4px 14px #0007;
  }
  /* A ring marks the middle cell, and a veil dims the others. */
  .loupe::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 2;
    border: 30px solid #14202a40;
    border-radius: min(8px, var(--_radius));
    outline: 2px solid #14202a;
    outline-offset: -30px;
    box-shadow: inset 0 0 0 3px var(--_hint);
  }
  .beyond {
    visibility: hidden;
  }
  .way-out {
    position: absolute;
    inset: auto -2px calc(100% + 4px);
    padding: 2px;
    border-radius: 6px;
    background: var(--_text);
    color: var(--_surface);
    font-size: 11px;
    line-height: 1.1;
    text-align: center;
  }

  /* An arrow lingers as it fades, so that one tap too many does not land on a cell. */
  .edge {
    display: grid;
    place-content: center;
    background: linear-gradient(var(--_toward), #14202a00, #14202a80);
    opacity: 0;
    visibility: hidden;
    transition:
      opacity 0.2s,
      visibility 0.5s;
  }
  .edge.more {
    opacity: 1;
    visibility: inherit;
  }
  .still .edge {
    transition-property: none, visibility;
  }
  .edge.up {
    --_toward: 0deg;
    inset: 0 0 auto;
  }
  .edge.right {
    --_toward: 90deg;
    inset: 0 0 0 auto;
  }
  .edge.down {
    --_toward: 180deg;
    inset: auto 0 0;
  }
  .edge.left {
    --_toward: 270deg;
    inset: 0 auto 0 0;
  }
  .edge > * {
    display: grid;
    place-content: center;
    width: 24px;
    height: 24px;
    border: 2px solid var(--_surface);
    border-radius: 50%;
    background: var(--_text);
    rotate: var(--_toward);
    touch-action: manipulation;
  }
  .edge > ::before {
    content: '';
    width: 8px;
    height: 8px;
    border: solid var(--_surface);
    border-width: 2px 0 0 2px;
    translate: 0 2px;
    rotate: 45deg;
  }

  /* It is far larger than a cell, so that it does not seem to give a mine away. */
  .fingertip {
    display: none;
    width: 64px;
    height: 64px;
    margin: -32px;
    border-radius: 50%;
    background: #fff9;
    box-shadow: 0 1px 8px #0009;
    opacity: 0;
    animation: fingertip-press 2.2s 3;
  }
  .fingertip svg {
    position: absolute;
    inset: -6px;
    fill: none;
    stroke: #14202a;
    stroke-width: 2.6;
    animation: fingertip-ring 2.2s linear infinite;
  }
  .fingertip svg + svg {
    inset: -62px 6px auto;
    padding: 2px;
    border: 2px solid #fff;
    border-radius: 50%;
    background-color: var(--_flagged-tile);
    color: var(--_on-tile);
    fill: var(--_flag);
    stroke: currentColor;
    stroke-width: 1.5;
    animation-name: fingertip-flag;
  }
  @keyframes fingertip-press {
    from {
      scale: 1.4;
    }
    15%,
    80% {
      scale: 1;
      opacity: 1;
    }
  }
  @keyframes fingertip-ring {
    from,
    15% {
      stroke-dashoffset: 63px;
    }
    45% {
      stroke-dashoffset: 0;
    }
  }
  @keyframes fingertip-flag {
    from,
    45% {
      scale: 0;
    }
    52% {
      scale: 1;
    }
  }

  @media (pointer: coarse) {
    .fingertip {
      display: block;
    }
  }
  @media (any-pointer: coarse) {
    .edge > * {
      pointer-events: auto;
    }
  }
  /* A mouse has the wheel and the scroll bars, so the arrows get out of its way. */
  @media not (any-pointer: coarse) {
    .plot:hover .edge > * {
      opacity: 0;
    }
  }
  @media print {
    .edge,
    .fingertip {
      display: none;
    }
  }
`;
