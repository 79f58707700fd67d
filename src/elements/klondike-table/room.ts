import type { GameRoom } from '../shared/room.js';
import { shape } from './shape.js';

export const room: GameRoom = { shape: (read) => shape({ decks: +read('decks') }) };
