/** Browsers give this by a method, by a property, or not at all. */
interface LocaleWithWeek extends Intl.Locale {
  getWeekInfo?(): { firstDay: number };
  readonly weekInfo?: { firstDay: number };
}

/** The day on which a language's week begins, from 1 for Monday to 7 for Sunday. */
export function firstWeekday(language: string): number {
  const locale: LocaleWithWeek = new Intl.Locale(language);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** A date such as `2027-03-01`, in a language's words. */
export function dateText(
  day: string,
  language: string,
  options: Intl.DateTimeFormatOptions,
): string {
  // Our Serbian is in Latin letters, which is not the language's default.
  const locale = language.replace(/^sr(?!-[a-z]{4})\b/, 'sr-latn');
  return new Date(day).toLocaleDateString(locale, {
    ...options,
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}
