// Values as people type them, or copy them from a document.

/** Drops the spaces and quotation marks, straight or curly, around a value. */
export const unquoted = (typed: string): string =>
  typed
    .trim()
    .replace(/^["'‘’“”„«»]+|["'‘’“”„«»]+$/g, '')
    .trim();

/** An address that starts with a site's name gets its `https://`. */
export function plainAddress(typed: string): string {
  const address = unquoted(typed);
  return /^([\w-]+\.)+[a-z]{2,}(:\d+)?\//i.test(address) ? `https://${address}` : address;
}

/** A path that a file manager gives, on Windows, macOS or Linux. */
export const isOnThisComputer = (typed: string): boolean =>
  /^([a-z]:[\\/]|file:|~\/|\/(Users|home)\/[^/]+\/(Desktop|Documents|Downloads)\/)|\\/i.test(
    unquoted(typed),
  );

/** Whether an address starts from the author's site, which a builder that was opened from a disk cannot reach. */
export const isOnAuthorsSite = (typed: string): boolean =>
  location.protocol === 'file:' && /^(?!https?:|data:)./i.test(plainAddress(typed));
