import { messagesIn } from './catalogue.mjs';

/** A Rollup plugin that writes every English message, for an author to translate. */
export const emitMessagesTemplate = {
  name: 'emit-messages-template',
  async generateBundle() {
    const entries = Object.entries(await messagesIn('en'));
    entries.sort(([one], [other]) => one.localeCompare(other, 'en'));
    const source = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'messages.json', source });
  },
};
