/** Writes levels as a file that `src` and `readLevelFile` read. */
export function writeLevelFile(levels: readonly { title?: string; layout: string }[]): string {
  const filled = (text: string): string[] => text.split(/[\r\n]/).filter((line) => line.trim());
  return levels
    .map(({ title = '', layout }) => [
      ...filled(title).map((line) => `# ${line}`),
      ...filled(layout),
    ])
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
