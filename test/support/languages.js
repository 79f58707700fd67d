// Every language of ours, loaded, for tests that run in the browser.

export const LANGUAGES = ['en', 'it', 'ja', 'pt', 'sr', 'ar', 'de', 'es', 'fr', 'zh', 'zh-hant'];

await Promise.all(LANGUAGES.slice(1).map((code) => import(`../../src/locales/${code}.ts`)));
