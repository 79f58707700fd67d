// Some browsers repaint light pages in dark colours of their own, and spoil cards and bubbles.
// They leave our dark theme alone, so `auto` becomes that.

let isDarkened: boolean | undefined;

/** Looks once for the page. No media query tells, but `Canvas` in a light scheme is then dark. */
export function lookForDarkening(root: ShadowRoot): void {
  if (isDarkened !== undefined) return;
  const probe = root.appendChild(document.createElement('span'));
  Object.assign(probe.style, { background: 'Canvas', colorScheme: 'light' });
  const [red] = getComputedStyle(probe).backgroundColor.match(/\d+/) ?? [255];
  isDarkened = +red < 128;
  probe.remove();
}

export const shownTheme = (theme: unknown): unknown =>
  theme === 'auto' && isDarkened ? 'dark' : theme;
