import { domToBlob } from 'modern-screenshot';

/** The widest column that most e-mails have. */
const WIDTH = 600;

/** A PNG of a diagram, or of a game's board at its start, with two pixels for each on screen. Rejects if there is no position to draw. */
export async function takePicture(
  tag: string,
  attributes: Readonly<Record<string, string>>,
  styles: Readonly<Record<string, string>> = {},
): Promise<Blob> {
  const element = document.createElement(tag) as HTMLElement & {
    updateComplete: Promise<boolean>;
  };
  for (const [name, value] of Object.entries({
    ...attributes,
    controls: 'none',
    loading: 'eager',
  })) {
    // Another site's picture cannot be read, and a limit would cover the board.
    if (!['persist', 'scores', 'time-limit', 'logo', 'heading', 'analytics'].includes(name))
      element.setAttribute(name, value);
  }
  for (const [name, value] of Object.entries({ '--pastimes-max-height': `${WIDTH}px`, ...styles }))
    element.style.setProperty(name, value);
  let fault: string | undefined;
  element.addEventListener('game-error', (event) => {
    event.stopPropagation();
    fault ??= event.detail.message;
  });

  // A game draws itself only where it would be in sight.
  const room = Object.assign(document.createElement('div'), { inert: true });
  room.style.cssText = `position:fixed;top:0;left:0;width:${WIDTH}px;display:flex;align-items:start;opacity:0;color-scheme:light`;
  const parts = ['toolbar', 'lesson', 'date'].map((part) => `[data-pictured]::part(${part})`);
  const style = Object.assign(document.createElement('style'), {
    textContent: `${parts}{display:none}`,
  });
  element.dataset.pictured = '';
  room.append(style, element);
  document.body.append(room);
  try {
    await customElements.whenDefined(tag);
    await element.updateComplete;
    if (fault) throw new Error(fault);
    element
      .shadowRoot!.querySelector('[part=note]')
      ?.closest<HTMLElement>('.footer')
      ?.style.setProperty('display', 'none');
    // The first frame measures the board, and the second draws to that measure.
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    for (const each of element.shadowRoot!.getAnimations()) {
      if (each.effect!.getComputedTiming().endTime !== Infinity) each.finish();
    }
    return await domToBlob(element, { scale: 2, font: false });
  } finally {
    room.remove();
  }
}
