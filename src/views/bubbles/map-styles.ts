import { css } from 'lit';

export const mapStyles = css`
  .totals {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    padding: 8px 16px;
    border-bottom: 1px solid var(--_line);
  }
  .trail {
    --_road: color-mix(in srgb, var(--_text) 22%, transparent);
    flex: auto;
    padding: 14px max(12px, 50% - 190px);
    overflow: auto;
    background: linear-gradient(var(--_sky), var(--_horizon)) local;
    direction: ltr;
  }
  .trail > div {
    position: relative;
    display: flex;
    height: 88px;
  }
  .trail > :nth-child(even) {
    flex-direction: row-reverse;
  }
  .frame .stop {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 3px;
    width: 25%;
    padding-top: 6px;
    border: 0;
    box-shadow: none;
    font-size: 12px;
  }
  .stop > * {
    z-index: 1;
  }

  /* The road from each level to the next: straight on, or round the bend to the row below. */
  .stop::before {
    content: '';
    position: absolute;
    top: 29px;
    left: 50%;
    width: 100%;
    border-top: 4px dotted var(--_road);
    pointer-events: none;
  }
  :nth-child(even) > .stop::before {
    left: -50%;
  }
  .trail .stop:last-child::before {
    left: 50%;
    width: 55%;
    height: 92px;
    border: 4px dotted var(--_road);
    border-left: 0;
    border-radius: 0 46px 46px 0;
  }
  .trail :nth-child(even) > .stop:last-child::before {
    left: -5%;
    scale: -1 1;
  }
  .trail > :last-child > .stop:last-child::before {
    display: none;
  }

  .stop b {
    --_picture: none;
    display: grid;
    place-items: center;
    width: 50px;
    height: 50px;
    border-radius: 50%;
    font-size: 19px;
  }
  .stop .bubble {
    box-shadow: 0 3px 6px #0004;
    color: #fff;
    font-weight: 800;
    text-shadow:
      0 0 2px #000,
      0 1px 3px #000a;
  }
  .stop .bubble:is(.c1, .c2, .c3) {
    color: #1b2130;
    text-shadow: none;
  }
  .shut {
    border: 2px solid var(--_line);
    background: var(--_surface);
    color: var(--_muted);
    scale: 0.8;
  }
  .stop small {
    margin-top: -6px;
    font-size: inherit;
  }
  .stop[aria-disabled='true'] {
    cursor: default;
  }
  .stop[aria-current] b {
    outline: 3px solid var(--_text);
    outline-offset: 2px;
  }
  .stop svg:not(.won, .icon) {
    fill: var(--_surface);
    stroke: var(--_muted);
  }
`;
