/** Resolves `false` where the browser refuses. Safari allows text still on its way only as an item. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === 'string' || !('ClipboardItem' in window)) {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((whole) => new Blob([whole], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

/** Copies what an element shows, or else selects it. Gives the words to say so. */
export async function copyShown(id: string): Promise<string> {
  const element = document.getElementById(id)!;
  if (await copyText(element.textContent)) return 'Copied.';
  getSelection()?.selectAllChildren(element);
  return 'It is selected: copy it by hand.';
}
