import { SHADING, SYMBOLS } from './art.js';

/** All that decides how a bubble looks on the canvas. */
interface Look {
  /** The diameter in pixels. */
  readonly size: number;
  readonly body: string;
  /** The colours of the symbol; `null` if the page hides it. */
  readonly symbol: { readonly fill: string; readonly stroke: string } | null;
}

/** The colours come from a sample in the DOM, and so follow the theme and the page's styles. */
function lookOf(sample: Element, size: number): Look {
  const { fill, stroke, display } = getComputedStyle(sample.firstElementChild!);
  const symbol = display === 'none' ? null : { fill, stroke };
  return { size, body: getComputedStyle(sample).backgroundColor, symbol };
}

function paintSprite(color: number, { size, body, symbol }: Look): HTMLCanvasElement {
  const sprite = document.createElement('canvas');
  sprite.width = sprite.height = size;
  const pen = sprite.getContext('2d')!;
  pen.fillStyle = body;
  pen.arc(size / 2, size / 2, size / 2, 0, 2 * Math.PI);
  pen.fill();

  pen.globalCompositeOperation = 'source-atop';
  for (const [x, y, width, height, start, from, to] of SHADING) {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, size / 100);
    gradient.addColorStop(start / 100, from);
    gradient.addColorStop(1, to);
    pen.setTransform(width, 0, 0, height, (x * size) / 100, (y * size) / 100);
    pen.fillStyle = gradient;
    pen.fillRect(-size, -size, 2 * size, 2 * size);
  }

  if (symbol) {
    const { fill, stroke } = symbol;
    const outline = new Path2D(SYMBOLS[color]);
    pen.setTransform(size / 44, 0, 0, size / 44, size / 2, size / 2);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 2, lineJoin: 'round' });
    pen.stroke(outline);
    pen.fill(outline);
  }
  return sprite;
}

/** A picture of each colour's bubble, kept from move to move for as long as it looks the same. */
export class Sprites {
  readonly #painted: ({ look: string; sprite: HTMLCanvasElement } | undefined)[] = [];
  /** Those that have been compared with their samples since the last `match`. */
  #checked: HTMLCanvasElement[] = [];
  #samples!: HTMLCollection;
  #size = 0;

  /** From now on, sprites look as these samples do, one for each colour, and are `size` pixels wide. */
  match(samples: HTMLCollection, size: number): void {
    this.#samples = samples;
    this.#size = size;
    this.#checked = [];
  }

  of(color: number): HTMLCanvasElement {
    return (this.#checked[color] ??= this.#check(color));
  }

  #check(color: number): HTMLCanvasElement {
    const wanted = lookOf(this.#samples[color], this.#size);
    const look = JSON.stringify(wanted);
    let painted = this.#painted[color];
    if (painted?.look !== look) painted = { look, sprite: paintSprite(color, wanted) };
    this.#painted[color] = painted;
    return painted.sprite;
  }
}
