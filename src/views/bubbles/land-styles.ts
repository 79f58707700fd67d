import { css, unsafeCSS } from 'lit';
import type { Land } from './lands.js';

const NAMES = ['sky', 'horizon', 'hills', 'machine'] as const;

type Colors = readonly [sky: string, horizon: string, hills: string, machine: string];

/**
 * The first land has the game's usual colours. Every day is as pale as its day and every night as
 * dark as its night, so that the bubbles stand out alike in all.
 */
const COLORS: Record<Exclude<Land, 'meadow'>, readonly [day: Colors, night: Colors]> = {
  coast: [
    ['#a9d8fa', '#eefaff', '#2a86c0', '#17507e'],
    ['#061629', '#1c4a6b', '#030d1c', '#213c58'],
  ],
  desert: [
    ['#fbd2b4', '#fff3d0', '#cf8340', '#84432a'],
    ['#1d0f2b', '#5f3646', '#190a14', '#4a2f3a'],
  ],
  forest: [
    ['#c6e8c6', '#fbf8d8', '#3a8655', '#2c5630'],
    ['#061a1c', '#1f4c42', '#02100e', '#243f3a'],
  ],
  mountains: [
    ['#c3d3f7', '#fdeaf0', '#6279b4', '#3a4878'],
    ['#0a1428', '#30466e', '#080f22', '#303c58'],
  ],
  moon: [
    ['#cfc2f2', '#f9e6f6', '#7d68b0', '#4b3682'],
    ['#08051a', '#402c6c', '#0d0720', '#382d58'],
  ],
};

const each = (declare: (name: string, index: number) => string): string =>
  NAMES.map(declare).join(';');

const landRules = Object.entries(COLORS).map(
  ([land, [day, night]]) =>
    `.${land}{${each((name, index) => `--_day-${name}:${day[index]};--_night-${name}:${night[index]}`)}}`,
);

/**
 * A land gives way to an author's custom properties, and to the colours that are kept: those of a
 * brand or of the classic theme. Without a brand the mix is invalid, and so nothing is kept.
 */
const colorRules = `
  .frame{${each((name) => `--_kept-${name}:color-mix(in srgb,var(--_brand) 0%,var(--_${name}))`)}}
  .frame.classic{${each((name) => `--_kept-${name}:var(--_${name})`)}}
  .land{${each((name) => `--_land-${name}:var(--_day-${name})`)}}
  @supports (color:light-dark(red,red)){
    .land{${each((name) => `--_land-${name}:light-dark(var(--_day-${name}),var(--_night-${name}))`)}}
  }
  .dark .land{${each((name) => `--_land-${name}:var(--_night-${name})`)}}
  .land:where(:not(.meadow)){
    ${each((name) => `--_${name}:var(--pastimes-${name},var(--_kept-${name},var(--_land-${name})))`)}
  }`;

export const landStyles = css`
  ${unsafeCSS(landRules.join('') + colorRules)}
  .land {
    background:
      radial-gradient(70% 45% at 62% 85%, color-mix(in srgb, var(--_glow) 35%, transparent), #0000),
      radial-gradient(circle at 20% 30%, #fff9 0.6px, #fff0 1.6px) 0 0 / 97px 131px,
      radial-gradient(circle at 70% 60%, #fff6 0.5px, #fff0 1.3px) 0 0 / 61px 83px,
      linear-gradient(var(--_sky), var(--_horizon) 85%);
  }
  .landscape {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    max-height: 100%;
    pointer-events: none;
  }
  .field .landscape {
    bottom: calc(var(--_fitting) * -0.25);
  }
  .landscape .far {
    fill: color-mix(in srgb, var(--_hills) 30%, var(--_horizon));
  }
  .landscape .middle {
    fill: color-mix(in srgb, var(--_hills) 52%, var(--_horizon));
  }
  .landscape .near {
    fill: color-mix(in srgb, var(--_hills) 78%, var(--_horizon));
  }
  /* The horizon's colour dims these by night. */
  .landscape .light {
    fill: color-mix(in srgb, #fff 45%, var(--_horizon));
  }
  .landscape .beam {
    fill: color-mix(in srgb, #fff 45%, var(--_horizon));
    opacity: 0.5;
  }
  .landscape .haze {
    fill: var(--_text);
    opacity: 0.12;
  }
  .landscape .sun {
    fill: color-mix(in srgb, #ffb366 42%, var(--_horizon));
  }
  @media (forced-colors: active) {
    .landscape {
      display: none;
    }
  }
`;
