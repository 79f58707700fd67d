/** Keeps a key from the page: from its scrolling, and from its own shortcuts. */
export function claim(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A key's name in lower case, as `enter` or `f`. A Latin letter stands for itself wherever the
 * keyboard has it. A letter of another alphabet stands for the one that QWERTY has in its place.
 */
export function keyName({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^[^\0-\u024f]+$/.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherAlphabet ? code[3] : key).toLowerCase();
}

/** The same, or `null` with Ctrl, Alt or Command held. */
export function plainKey(event: KeyboardEvent): string | null {
  return event.ctrlKey || event.altKey || event.metaKey ? null : keyName(event);
}
