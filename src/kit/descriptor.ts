// Fills in all that an element asks of a game, from a definition that may give very little.

import type { Descriptor, HintsModule, ReviewModule } from '../elements/shared/descriptor.js';
import { adviserOf, type KitTypes } from '../engine/kit-rules.js';
import type { Advice, Rules } from '../engine/rules.js';
import { reviewMessages } from '../features/review/messages.js';
import type { Messages, Wording } from '../locales/wording.js';
import type { GameDefinition, KitText } from './definition.js';
import { kitMessages } from './messages.js';
import { Board, type BoardScene } from './view.js';

const USUAL_SHAPE = { width: 420, ratio: 1 };

/** These keys are the frame's own. A game's others get its tag before them, so that two games cannot clash. */
const SHARED_KEY = /^(setting|value|lost)\./;

const capitalised = (word: string): string =>
  word.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

function englishOf({ rules, title, messages }: GameDefinition): Messages {
  const labels = Object.entries({ ...rules.settings, ...rules.options }).flatMap(
    ([name, { choices = [] }]) => [
      [`setting.${name}`, capitalised(name)],
      ...choices.map((choice) => [`value.${choice}`, capitalised(String(choice))]),
    ],
  );
  const own = Object.entries({ name: title, rules: '', keys: '', caption: '', ...messages }).map(
    ([key, message]) => [SHARED_KEY.test(key) ? key : `${rules.name}.${key}`, message],
  );
  return { ...kitMessages, ...Object.fromEntries([...labels, ...own]) };
}

export function descriptorOf(
  definition: GameDefinition,
  rules: Rules<KitTypes>,
): Descriptor<KitTypes, BoardScene, never> {
  const { shape = USUAL_SHAPE, loadHints } = definition;
  const messages = englishOf(definition);
  const textIn =
    (wording: Wording): KitText =>
    (key, values) =>
      wording(messages)(SHARED_KEY.test(key) ? key : `${rules.name}.${key}`, values);

  const explain = (
    { move }: Advice<KitTypes>,
    { position, wording }: Pick<BoardScene, 'position' | 'wording'>,
  ): string => {
    if (!move) return wording(kitMessages)('kit.noHint');
    return (
      definition.explain?.(move, position.state, textIn(wording)) ??
      wording(kitMessages)('kit.hint', { move })
    );
  };
  const hints = async (): Promise<HintsModule<KitTypes>> => {
    const fetched = await loadHints?.();
    return {
      explain,
      createAdviser: () => (fetched ? adviserOf(rules.name, fetched.hint) : rules.createAdviser!()),
    };
  };
  /** A game's own `losing` and `risky` messages take the place of the usual words for these verdicts. */
  const verdictText = (verdict: 'losing' | 'risky', number: number, wording: Wording): string =>
    definition.messages?.[verdict]
      ? textIn(wording)(verdict, { number })
      : wording({ ...reviewMessages, ...kitMessages })(
          verdict === 'losing' ? 'review.losing' : 'kit.risky',
          { number },
        );
  const review = async (): Promise<ReviewModule<KitTypes>> => ({
    ...(await hints()),
    review: rules.review!,
    wordStep: (advice, sight) => ({ text: explain(advice, sight), scene: {} }),
    wordVerdict({ verdict, number, better }, sight) {
      const what = verdictText(verdict === 'losing' ? verdict : 'risky', number, sight.wording);
      return { text: better ? `${what} ${explain(better, sight)}` : what, spoken: '', scene: {} };
    },
    wordSummary({ turningPoint: number, judgements }, _, wording) {
      if (number) return verdictText('losing', number, wording);
      const risk = judgements.findIndex(({ verdict }) => verdict === 'risky') + 1;
      return risk ? verdictText('risky', risk, wording) : wording(kitMessages)('kit.sound');
    },
  });

  return {
    rules,
    prefix: rules.name,
    messages,
    measure: definition.measure,
    lacksHints: !definition.rules.hint && !loadHints,
    lacksReview: !definition.rules.judge,
    load: {
      hints,
      review,
      sounds: async () => ({ tonesOf: () => [] }),
      menu: async () => ({ menuMessages: messages, leadingSettings: Object.keys(rules.settings) }),
    },
    shape: (settings) => (typeof shape === 'function' ? shape(settings) : shape),
    createView: (surface) => new Board(definition, surface),
    compose: (situation) => ({ ...situation, text: textIn(situation.wording) }),
    counters: ({ state }, wording) =>
      Object.entries(definition.counters?.(state, textIn(wording)) ?? {}).map(([label, value]) => ({
        label,
        value,
      })),
    caption: ({ wording }) => textIn(wording)('caption'),
  };
}
