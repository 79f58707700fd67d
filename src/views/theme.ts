import { css, unsafeCSS, type CSSResult } from 'lit';

export type Theme = 'auto' | 'light' | 'dark' | 'classic';

type Shades = readonly [light: string, dark: string, classic: string];

/**
 * Declares colours: each `name` becomes `--_name` within the frame, which an author overrides with
 * `--pastimes-name`. A browser without `light-dark()` shows `auto` as light.
 */
export function palette(colors: Readonly<Record<string, Shades>>): CSSResult {
  const rule = (selector: string, shade: (shades: Shades) => string): string => {
    const lines = Object.entries(colors).map(
      ([name, shades]) => `--_${name}:var(--pastimes-${name},${shade(shades)})`,
    );
    return `${selector}{${lines.join(';')}}`;
  };
  const byScheme = rule('.frame', ([light, dark]) => `light-dark(${light},${dark})`);
  return unsafeCSS(
    rule('.frame', ([light]) => light) +
      `@supports (color:light-dark(red,red)){${byScheme}}` +
      rule('.frame.dark', ([, dark]) => dark) +
      rule('.frame.classic', ([, , classic]) => classic),
  );
}

export const themeStyles = [
  palette({
    surface: ['#fdfaf4', '#1b2130', '#c6c6c6'],
    raised: ['#f0eadd', '#2a3247', '#dedede'],
    line: ['#ddd4c2', '#39435c', '#808080'],
    text: ['#252b3b', '#eef1f8', '#000'],
    muted: ['#626777', '#a5aec4', '#333'],
    accent: ['#0b766e', '#5ad8c4', '#000080'],
    'on-accent': ['#fff', '#10202a', '#fff'],
    danger: ['#c2362f', '#ff9488', '#a00000'],
    'on-danger': ['#fff', '#10202a', '#fff'],
    focus: ['#2753e6', '#9dbaff', '#0000e0'],
    hint: ['#ffb41f', '#ffc94d', '#ffe100'],
  }),
  css`
    .frame.light,
    .frame.classic {
      color-scheme: only light;
    }
    .frame.dark {
      color-scheme: only dark;
    }
    .frame.classic {
      --_radius: 0px;
      --_bevel: inset 2px 2px #fff, inset -2px -2px #808080;
      --_sunken: inset 2px 2px #808080, inset -2px -2px #fff;
    }
  `,
];
