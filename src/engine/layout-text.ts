import { unwrap, visibleText } from './text.js';

/** Undoes what editors, keyboards and blogging software do to text, and splits it into lines. */
export function plainLines(text: string): string[] {
  return visibleText(text)
    .normalize('NFKC')
    .replace(/<br ?\/?>(\r?\n)?/gi, '\n')
    .replaceAll('–', '--')
    .replaceAll('—', '---')
    .replaceAll('×', 'x')
    .split(/\r{0,2}\n|\r/);
}

/** The rows of a grid layout, in lower case and without spaces. */
export function layoutRows(text: string): string[] {
  return plainLines(text)
    .flatMap((line) => unwrap(line).split('/'))
    .map((row) => row.replace(/\s/g, '').toLowerCase())
    .filter(Boolean);
}
