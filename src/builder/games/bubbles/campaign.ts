// Also used by the WordPress block, so it imports nothing.

/** With any of these set, a level is generated in place of the one that was drawn. */
const RULES = ['columns', 'rows', 'colors', 'match', 'pressure', 'queue', 'shots', 'swap'];

/** Whether a game without a seed plays the built-in bubble levels, which are the same for every reader. */
export const isCampaign = (tag: string, attributes: Readonly<Record<string, string>>): boolean =>
  tag === 'bubble-grid' &&
  !['endless', 'place'].includes(attributes.mode) &&
  !RULES.some((name) => attributes[name]);
