import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, mines } from '../../../src/engine/index.ts';
import { DECK, shootMe } from '../../formats/writers.js';
import { usePages } from '../../support/pages.js';
import { fill, layout, openBuilder, paint, press, radio, shows, snippet } from './author.js';

const pages = usePages();
