// `each:<name>` gathers the file of that name from every tag's folder. The plugin `gather` writes it.

declare module 'each:*' {
  const byTag: Readonly<Record<string, unknown>>;
  export default byTag;
}
