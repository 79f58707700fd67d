import { SHADING, SYMBOLS } from './art.js';

/**
 * Paints a bubble for the canvas, `size` pixels wide. It takes its colours from a sample in the
 * DOM, and so follows the theme and the page's styles.
 */
export function paintSprite(sample: Element, color: number, size: number): HTMLCanvasElement {
  const sprite = document.createElement('canvas');
  sprite.width = sprite.height = size;
  const pen = sprite.getContext('2d')!;
  pen.fillStyle = getComputedStyle(sample).backgroundColor;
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

  const { fill, stroke, display } = getComputedStyle(sample.firstElementChild!);
  if (display !== 'none') {
    const symbol = new Path2D(SYMBOLS[color]);
    pen.setTransform(size / 44, 0, 0, size / 44, size / 2, size / 2);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 2, lineJoin: 'round' });
    pen.stroke(symbol);
    pen.fill(symbol);
  }
  return sprite;
}
