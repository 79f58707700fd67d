import { SHADING } from './art.js';

interface Shape {
  readonly outline: string;
  readonly fill: string;
  readonly stroke: string;
  readonly lineWidth: number;
}

/** All that decides how a bubble looks on the canvas. */
interface Look {
  /** The diameter in pixels. */
  readonly size: number;
  /** The colour of the sphere; `null` for a special bubble, which is all shapes. */
  readonly body: string | null;
  readonly isRound: boolean;
  /** Without those that the page hides. */
  readonly shapes: readonly Shape[];
  /** The address of the author's picture, which stands for the symbol. */
  readonly picture?: string;
}

/** The width of an author's picture, as in the styles. */
const PICTURE_SHARE = 0.64;

/** A look comes from a sample in the DOM, and so follows the theme and the page's styles. */
function lookOf(sample: Element, size: number): Look {
  const { backgroundColor, backgroundImage, borderRadius } = getComputedStyle(sample);
  const shapes = [...sample.querySelectorAll('path')].flatMap((path) => {
    const { fill, fillOpacity, stroke, strokeWidth, display } = getComputedStyle(path);
    if (display === 'none' || fillOpacity === '0') return [];
    return { outline: path.getAttribute('d')!, fill, stroke, lineWidth: parseFloat(strokeWidth) };
  });
  return {
    size,
    body: sample.matches('.bubble') ? backgroundColor : null,
    isRound: borderRadius !== '0px',
    shapes,
    picture: /^url\("((?:\\.|[^"])*)"/.exec(backgroundImage)?.[1].replace(/\\(.)/g, '$1'),
  };
}

function paintSphere(pen: CanvasRenderingContext2D, body: string, size: number): void {
  pen.fillStyle = body;
  pen.fillRect(0, 0, size, size);
  for (const [x, y, width, height, start, from, to] of SHADING) {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, size / 100);
    gradient.addColorStop(start / 100, from);
    gradient.addColorStop(1, to);
    pen.setTransform(width, 0, 0, height, (x * size) / 100, (y * size) / 100);
    pen.fillStyle = gradient;
    pen.fillRect(-size, -size, 2 * size, 2 * size);
  }
}

function paintSprite({ size, body, isRound, shapes, picture }: Look): HTMLCanvasElement {
  const sprite = document.createElement('canvas');
  sprite.width = sprite.height = size;
  const pen = sprite.getContext('2d')!;
  pen.arc(size / 2, size / 2, size / 2, 0, 2 * Math.PI);
  if (isRound) pen.clip();
  if (body) paintSphere(pen, body, size);

  pen.setTransform(size / 44, 0, 0, size / 44, size / 2, size / 2);
  pen.lineJoin = pen.lineCap = 'round';
  for (const { outline, fill, stroke, lineWidth } of shapes) {
    const path = new Path2D(outline);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
    if (stroke !== 'none') pen.stroke(path);
    if (fill !== 'none') pen.fill(path);
  }

  if (picture) {
    const image = new Image();
    image.onload = () => {
      const width = 44 * PICTURE_SHARE;
      const height = (width * image.height) / image.width;
      pen.drawImage(image, -width / 2, -height / 2, width, height);
    };
    image.src = picture;
  }
  return sprite;
}

/** A picture of each kind of bubble, kept from move to move for as long as it looks the same. */
export class Sprites {
  readonly #painted: ({ look: string; sprite: HTMLCanvasElement } | undefined)[] = [];
  /** Those that have been compared with their samples since the last `match`. */
  #checked: HTMLCanvasElement[] = [];
  #samples!: HTMLCollection;
  #size = 0;

  /** From now on, sprites look as these samples do, one for each kind, and are `size` pixels wide. */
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
    if (painted?.look !== look) painted = { look, sprite: paintSprite(wanted) };
    this.#painted[color] = painted;
    return painted.sprite;
  }
}
