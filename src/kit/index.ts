// `pastimes/kit`, for a bundler or Node. Whatever is exported here is kept in every later release.

import '../elements/game/all-features.js';

export * from './exports.js';
