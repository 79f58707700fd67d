// How the post reacts to a win: a word beside the game, and a trophy with the best time on the shelf.

const cheerOf = (game) => game.closest('figure').querySelector('.cheer');

document.addEventListener('game-win', ({ target, detail }) => {
  const seconds = Math.floor(detail.seconds);
  const isClean = detail.hints + detail.undos + detail.restarts === 0;
  cheerOf(target).textContent = `Won in ${seconds} s${isClean ? ', with no help at all' : ''}.`;

  const trophy = document.querySelector(`.shelf [data-game="${detail.game}"]`);
  trophy.dataset.name ??= trophy.textContent;
  trophy.dataset.best = Math.min(seconds, trophy.dataset.best ?? seconds);
  trophy.textContent = `★ ${trophy.dataset.name}, ${trophy.dataset.best} s`;
  trophy.classList.add('earned');
});

document.addEventListener('game-ready', ({ target }) => (cheerOf(target).textContent = ''));
