/** What the loader says when a game does not come, and its button. The translations are model-written. */
export const WORDS: Readonly<Record<string, readonly [sentence: string, button: string]>> = {
  en: ['This game could not be loaded.', 'Try again'],
  ar: ['تعذّر تحميل اللعبة.', 'حاول مجددًا'],
  de: ['Das Spiel wurde nicht geladen.', 'Erneut versuchen'],
  es: ['No se ha podido cargar el juego.', 'Reintentar'],
  fr: ['Le jeu n’a pas pu être chargé.', 'Réessayer'],
  it: ['Impossibile caricare il gioco.', 'Riprova'],
  ja: ['読み込めませんでした。', '再試行'],
  pt: ['Não foi possível carregar o jogo.', 'Tentar de novo'],
  sr: ['Igra nije učitana.', 'Pokušaj ponovo'],
  zh: ['游戏加载失败。', '重试'],
  'zh-hant': ['遊戲載入失敗。', '重試'],
};
