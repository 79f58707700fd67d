/** The address of a file of `dist/`. The builder that is one page holds these itself. */
export const addressOfFile = (path: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="file:${path}"]`)?.content ??
  `../dist/${path}`;

/** The origin of our server, if the builder has come from there. */
export const SERVER = document.querySelector('meta[name=pastimes-server]') && location.origin;

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
