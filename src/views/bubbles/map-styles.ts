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
    --_row: 80px;
    --_sign: 46px;
    --_view: 100px;
    display: grid;
    flex: auto;
    overflow: auto;
    isolation: isolate;
    direction: ltr;
  }
  .trail .land {
    position: relative;
    padding: 0 max(14px, 50% - 190px) var(--_view);
  }
  .trail h3 {
    position: relative;
    display: grid;
    place-content: center;
    height: var(--_sign);
    margin: 0;
    font-size: 14px;
  }
  .trail h3 span {
    padding: 3px 16px;
    border: 1px solid #0000;
    border-radius: 99px;
    background: var(--_surface);
    box-shadow: 0 1px 3px #0003;
    color: var(--_text);
  }
  .trail .land > div {
    display: flex;
    height: var(--_row);
  }
  .trail .backwards {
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
    z-index: 2;
  }

  /* The road from each level to the next: straight on, or round the bend to the row below. */
  .stop::before {
    content: '';
    position: absolute;
    top: 29px;
    left: 50%;
    z-index: 1;
    box-sizing: border-box;
    width: 100%;
    border: 0 dotted color-mix(in srgb, var(--_text) 35%, transparent);
    border-top-width: 4px;
    pointer-events: none;
  }
  .stop.passed::before {
    border-style: solid;
    border-color: var(--_accent);
  }
  .backwards > .stop::before {
    left: -50%;
  }
  .trail .stop:last-child::before {
    left: 50%;
    width: 55%;
    height: calc(var(--_row) + 4px);
    border-width: 4px 4px 4px 0;
    border-radius: 0 42px 42px 0;
  }
  .trail .backwards > .stop:last-child::before {
    left: -5%;
    height: calc(var(--_row) + var(--_view) + var(--_sign) + 4px);
    scale: -1 1;
  }
  .trail > :last-child > :last-child > .stop:last-child::before {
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
  /* A level that lies ahead is a smaller bubble, with only a tint of the colour that it will have. */
  .stop .ahead {
    border: 2px solid color-mix(in srgb, var(--_color) 55%, var(--_surface));
    background:
      radial-gradient(24% 14% at 36% 18%, #fff9 30%, #fff0),
      color-mix(in srgb, var(--_color) 14%, var(--_surface));
    color: var(--_text);
    font-weight: 600;
    scale: 0.78;
  }
  .stop[aria-disabled='true'] {
    cursor: default;
  }
  .stop[aria-current] b {
    outline: 3px solid var(--_text);
    outline-offset: 2px;
  }
  .stop svg:not(.won) {
    fill: var(--_surface);
    stroke: var(--_muted);
  }
  @media (forced-colors: active) {
    .stop .ahead {
      border-style: dashed;
      color: GrayText;
    }
    .stop b {
      background: Canvas;
    }
  }
`;
