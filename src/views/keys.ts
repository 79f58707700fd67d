/** Keeps a key from the page: from its scrolling, and from its own shortcuts. */
export function claim(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A key's name in lower case, as `enter` or `f`; `null` with Ctrl, Alt or Command held. */
export function plainKey({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): string | null {
  return ctrlKey || altKey || metaKey ? null : key.toLowerCase();
}
