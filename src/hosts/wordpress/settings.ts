// Gives the settings page WordPress's colour picker and its media library.

import { wp } from './wordpress.js';

declare const jQuery: (selector: string) => { wpColorPicker(): void };

jQuery('#pastimes-brand').wpColorPicker();

document.querySelector('#pastimes-choose')!.addEventListener('click', () => {
  const library = wp.media({ library: { type: 'image' } });
  library.on('select', () => {
    const { url, sizes } = library.state().get('selection').first().toJSON();
    document.querySelector<HTMLInputElement>('#pastimes-logo')!.value = sizes?.medium?.url ?? url;
  });
  library.open();
});
