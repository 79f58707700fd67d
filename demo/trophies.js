// How the post reacts to a win: a word beside the game, and a trophy on the shelf.
document.addEventListener('game-win', ({ target, detail }) => {
  const seconds = Math.floor(detail.seconds);
  const isClean = detail.hints + detail.undos + detail.restarts === 0;
  const cheer = target.closest('figure').querySelector('.cheer');
  cheer.textContent = `Won in ${seconds} s${isClean ? ', with no help at all' : ''}.`;

  const trophy = document.querySelector(`.shelf [data-game="${detail.game}"]`);
  trophy.dataset.name ??= trophy.textContent;
  trophy.textContent = `★ ${trophy.dataset.name}, ${seconds} s`;
  trophy.classList.add('earned');
});
