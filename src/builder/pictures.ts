// Pictures that an author gives the builder, and the wide card that it gives back.

import { inkOn } from './output/color.js';

/** Three times the height at which a game shows a logo. */
const LOGO_HEIGHT = 96;
/** The size that social sites and newsletters ask for. */
const CARD = { width: 1200, height: 630, margin: 48 };

async function load(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  )!;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** A `data:` address, small enough to stand in the snippet. Rejects for a file that is no picture. */
export async function logoAddress(file: Blob): Promise<string> {
  const image = await load(file);
  const scale = Math.min(LOGO_HEIGHT / image.height, (4 * LOGO_HEIGHT) / image.width);
  const context = canvasOf(image.width * scale, image.height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas.toDataURL('image/webp');
}

/** A line may end after a space, and after any Chinese or Japanese character. */
const LINE_BREAKS = /(?<=[\s\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])/u;

function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [''];
  for (const segment of text.split(LINE_BREAKS)) {
    const longer = lines.at(-1) + segment;
    if (lines.at(-1) && context.measureText(longer.trim()).width > width) lines.push(segment);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trim());
}

/** The heading on the brand's colour, with the board beside it. */
export async function wideCard(board: Blob, heading: string, color: string): Promise<Blob> {
  const { width, height, margin } = CARD;
  const [image, context] = [await load(board), canvasOf(width, height)];
  context.fillStyle = color;
  context.fillRect(0, 0, width, height);
  const scale = Math.min((0.55 * width) / image.width, (height - 2 * margin) / image.height);
  const [shownWidth, shownHeight] = [image.width * scale, image.height * scale];
  context.drawImage(
    image,
    width - margin - shownWidth,
    (height - shownHeight) / 2,
    shownWidth,
    shownHeight,
  );

  const [room, size] = [width - shownWidth - 3 * margin, heading.length > 40 ? 48 : 68];
  Object.assign(context, { font: `700 ${size}px system-ui, sans-serif`, textBaseline: 'middle' });
  context.fillStyle = inkOn(color);
  wrap(context, heading, room).forEach((line, place, { length }) =>
    context.fillText(line, margin, height / 2 + (place - (length - 1) / 2) * 1.2 * size, room),
  );
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob!)));
}
