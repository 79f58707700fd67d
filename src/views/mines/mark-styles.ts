import { css } from 'lit';

/** An author's rings and labels. Each is light against dark, so it shows on any tile and in grey. */
export const markStyles = css`
  .ringed,
  .labelled {
    position: relative;
  }
  .ringed::before {
    /* A browser that forces a dark theme would dim the ring. */
    color-scheme: only light;
    content: '';
    position: absolute;
    inset: 0;
    border: max(1px, 0.13em) solid var(--_hint);
    border-radius: inherit;
    box-shadow:
      0 0 0 max(1px, 0.05em) #14202a,
      inset 0 0 0 0.04em #14202a;
  }
  .labelled::after {
    content: attr(data-label);
    position: absolute;
    top: 0;
    right: 0;
    z-index: 2;
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: #fff;
    box-shadow: 0 0 0 1px #14202a;
    color: #14202a;
    font-size: min(0.42em, 1.3em / var(--_letters));
    line-height: 1.15;
    white-space: pre;
  }
  /* A label takes the middle of a cell that shows nothing else. */
  .labelled:empty::after {
    top: 50%;
    right: 50%;
    translate: 50% -50%;
    font-size: min(0.68em, 1.3em / var(--_letters));
  }
`;
