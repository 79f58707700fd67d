// Only a win needs this, so it is fetched then, and brings its own looks.

const PIECES = 48;

function tossPiece(sky: Element, across: number): void {
  const luck = Math.random();
  const piece = sky.appendChild(document.createElement('div'));
  piece.className = 'confetti';
  Object.assign(piece.style, {
    top: '100%',
    left: '50%',
    width: '8px',
    height: '12px',
    borderRadius: '2px',
    background: `hsl(${across * 9999} 85% 60%)`,
    opacity: 0,
  });
  const path = [
    { translate: '0 0', opacity: 1, easing: 'cubic-bezier(0.1, 0.8, 0.4, 1)' },
    { translate: `${across * 85}cqw ${-40 - luck * 60}cqh`, offset: 0.35, easing: 'ease-in' },
    { opacity: 1, offset: 0.85 },
    { translate: `${across * 110}cqw ${luck * -20}cqh`, rotate: `1 ${luck} ${across} 1200deg` },
  ];
  piece.animate(path, 1500 + luck * 800).onfinish = () => piece.remove();
}

export function tossConfetti(sky: Element): void {
  for (let place = 0; place < PIECES; place++) tossPiece(sky, place / PIECES - 0.5);
}
