/** Resolves `false` where the browser refuses. Safari allows text still on its way only as an item. */
export async function copyText(text: string | Promise<string>, markup?: string): Promise<boolean> {
  const blobOf = async (whole: string | Promise<string>, type: string): Promise<Blob> =>
    new Blob([await whole], { type });
  try {
    if ((typeof text === 'string' && !markup) || !('ClipboardItem' in window)) {
      await navigator.clipboard.writeText(await text);
    } else {
      const forms = {
        'text/plain': blobOf(text, 'text/plain'),
        ...(markup && { 'text/html': blobOf(markup, 'text/html') }),
      };
      await navigator.clipboard.write([new ClipboardItem(forms)]);
    }
    return true;
  } catch {
    return false;
  }
}

/** WordPress's editor reads plain text as Markdown, and would take two mines for emphasis. */
const asParagraph = (innerText: string): string =>
  Object.assign(document.createElement('p'), { innerText }).outerHTML;

/** Copies what an element shows, or else selects it. Gives the words to say so. */
export async function copyShown(id: string): Promise<string> {
  const element = document.getElementById(id)!;
  const text = element.textContent;
  if (await copyText(text, text.startsWith('[pastimes') ? asParagraph(text) : undefined))
    return 'Copied.';
  getSelection()?.selectAllChildren(element);
  return 'It is selected: copy it by hand.';
}
