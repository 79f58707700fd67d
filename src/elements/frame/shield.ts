/** Longer than the gap within a double tap, and shorter than anyone takes to pick a move. */
const SHIELD_MS = 350;

/**
 * A button that goes when it is pressed, such as Start, leaves the board or another button under the
 * finger. For a moment an unseen patch lies there, and takes the second tap of a double tap.
 */
export class Shield {
  #press?: { readonly button: Element; readonly x: number; readonly y: number };

  /** It is a listener for clicks, and hears each before the button can have gone. */
  readonly capture = true;

  handleEvent({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
    // A click by the keyboard has no `detail`.
    const button = detail ? (target as Element).closest('button') : null;
    this.#press = button ? { button, x, y } : undefined;
  }

  /** Call this after an update. */
  drawn(root: ParentNode): void {
    if (!this.#press || this.#press.button.isConnected) return;
    const { x, y } = this.#press;
    this.#press = undefined;
    const frame = root.querySelector('.frame')!;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const patch = frame.appendChild(frame.ownerDocument.createElement('div'));
    patch.className = 'shield';
    // Shares of the frame hold on a page that is scaled, as pixels would not.
    patch.style.left = `${(100 * (x - left)) / width}%`;
    patch.style.top = `${(100 * (y - top)) / height}%`;
    // A press on it would otherwise take the focus out of the game.
    patch.onmousedown = (event) => event.preventDefault();
    const wait = patch.animate(null, SHIELD_MS);
    wait.onfinish = wait.oncancel = () => patch.remove();
  }
}
