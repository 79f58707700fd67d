import { css } from 'lit';

export const diagramStyles = css`
  :host {
    display: inline-block;
    max-width: 100%;
    vertical-align: middle;
    break-inside: avoid;
  }
  :host([hidden]) {
    display: none;
  }
  .room *,
  .room ::before,
  .room ::after {
    box-sizing: border-box;
  }
  /* This gives the diagram its width, unless the page gives it another. */
  .room::before {
    content: '';
    display: block;
    width: var(--pastimes-max-width, calc(var(--_width) * 1px));
    max-width: 100%;
  }
  .inline {
    padding: 0.1em 0;
  }
  .inline::before {
    width: var(--pastimes-max-width, calc(var(--_inline-width) * 1.2em));
  }
  .frame {
    all: initial;
    position: relative;
    display: block;
    container-type: inline-size;
    isolation: isolate;
    direction: ltr;
    color: var(--_text);
    color-scheme: inherit;
    font-family: var(--pastimes-font, ui-rounded, system-ui, sans-serif);
    visibility: inherit;
    pointer-events: inherit;
    user-select: none;
    -webkit-user-select: none;
    /* The backgrounds are the picture, so they are printed. */
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }
  .fault {
    display: inline-block;
    padding: 0.2em 0.5em;
    border: 1px solid;
    border-radius: 0.3em;
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
`;

export const unclosedStyles = css`
  :host {
    display: inline;
    vertical-align: baseline;
  }
  .room {
    display: inline-block;
    max-width: 100%;
    vertical-align: middle;
  }
`;
