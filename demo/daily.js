// One result for the day's three games, from their public events and properties alone.

const games = [...document.querySelectorAll('[seed=daily]')];
const output = document.querySelector('output');
const copy = document.querySelector('output + button');
/** By day and game: the seconds that its win took. */
const wins = new Map();

const twoDigits = (value) => String(Math.floor(value)).padStart(2, '0');
const clock = (seconds) => `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map(twoDigits).join('-');
}

function show() {
  const times = games.map(({ localName }) => {
    const seconds = wins.get(`${today()} ${localName}`);
    const trophy = document.querySelector(`.shelf [data-game="${localName}"]`);
    const name = (trophy.dataset.name ??= trophy.textContent);
    const isWon = seconds !== undefined;
    trophy.classList.toggle('earned', isWon);
    trophy.textContent = isWon ? `★ ${name}, ${clock(seconds)}` : name;
    return seconds;
  });
  const won = times.filter((seconds) => seconds !== undefined).length;
  copy.hidden = won < games.length;
  if (copy.hidden) {
    output.textContent = won ? `${won} of 3 won today.` : "Win all three for the day's result.";
    return;
  }
  const total = clock(times.reduce((a, b) => a + b));
  const days = Math.min(...games.map(({ statistics }) => statistics?.dayStreak ?? 0));
  output.textContent = `All three won on ${today()} in ${total}${days > 1 ? `, ${days} days in a row` : ''}.`;
}

// A game knows of an earlier win as soon as it is ready, even if it has been restarted since.
for (const type of ['game-ready', 'game-win']) {
  document.addEventListener(type, ({ target, detail: { game, seed } }) => {
    if (target.firstWin) wins.set(`${seed} ${game}`, target.firstWin.seconds);
    show();
  });
}

copy.addEventListener('click', async () => {
  await navigator.clipboard.writeText(`${output.textContent}\n${location.href}`);
  copy.textContent = 'Copied';
  setTimeout(() => (copy.textContent = 'Copy my result'), 3000);
});
