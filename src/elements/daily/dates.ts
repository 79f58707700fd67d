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
