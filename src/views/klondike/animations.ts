// What a game can be played without. It is fetched once the table is drawn.

export { Cascade } from './cascade.js';
export { Flights } from './flights.js';
export { Motion } from './motion.js';
