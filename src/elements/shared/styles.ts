// A style sheet belongs to the document that made it, and an element can be moved to another: an
// iframe, or a picture-in-picture window. So sheets are made once for each document.

import type { CSSResult, CSSResultOrNative } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();
const stylesByHost = new WeakMap<Element, Set<CSSResultOrNative>>();

function sheetIn(document: Document, style: CSSResultOrNative): CSSStyleSheet {
  if (!('cssText' in style)) return style;
  const sheets = sheetsByDocument.get(document) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(document, sheets);
  if (!sheets.has(style)) {
    const sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
  }
  return sheets.get(style)!;
}

/** Adds styles to an element, and puts back any that a move between documents has taken off it. */
export function adoptStyles(host: Element, ...added: CSSResultOrNative[]): void {
  const styles = new Set([...(stylesByHost.get(host) ?? []), ...added]);
  stylesByHost.set(host, styles);
  const { ownerDocument, shadowRoot } = host;
  if (!shadowRoot || !ownerDocument.defaultView) return;
  const { adoptedStyleSheets } = shadowRoot;
  for (const style of styles) {
    const sheet = sheetIn(ownerDocument, style);
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  }
}
