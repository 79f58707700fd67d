import { css } from 'lit';

export const cardStyles = css`
  .result {
    --_card: var(--_accent);
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    background: var(--_card);
    color: var(--_on-accent);
    font-size: 13px;
    line-height: 1.25;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* An author's text colour suits their accent. It goes on the danger colour only if they have set that too. */
  .result.lost {
    --_beside-own-danger: color-mix(in srgb, var(--pastimes-danger) 0%, var(--pastimes-on-accent));
    --_card: var(--_danger);
    --_on-accent: var(--pastimes-on-danger, var(--_beside-own-danger, var(--_on-danger)));
  }
  .result :focus-visible {
    outline-color: var(--_on-accent);
  }
  .result .tool {
    position: absolute;
    inset-block-start: 4px;
    inset-inline-end: 4px;
  }
  .result .tool:enabled:hover {
    background: #8884;
  }
  .verdict b {
    font-size: 17px;
  }
  .ways-on {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .ways-on:not(:has(> *)) {
    display: none;
  }
  .result .action {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 5px;
    max-width: 100%;
    min-height: 40px;
    padding: 0 8px;
    background: var(--_on-accent);
    color: var(--_card);
    font-size: 14px;
  }
  .result .action .icon {
    width: 18px;
    height: 18px;
  }
  .result :is([part~='review'], [part~='watch'], [part~='take-back']) {
    border-color: currentColor;
    background: none;
    color: inherit;
  }
  .uncopied {
    display: grid;
    gap: 4px;
    text-align: start;
  }
  /* Below 16px, iOS zooms the page to a focused field. */
  .uncopied textarea {
    width: 100%;
    font: inherit;
    font-size: 16px;
    resize: none;
  }

  /* Only the card takes presses, so that a swipe beside it still reaches the board and the page. */
  .card-layer {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    padding: 8px;
    pointer-events: none;
  }
  .is-whole {
    width: min(100%, 320px);
    max-height: 100%;
    padding: 14px 14px 12px;
    overflow: auto;
    border-radius: var(--_radius);
    box-shadow: var(--_bevel, 0 0 0 2px var(--_surface), 0 12px 40px #0006);
    text-align: center;
    pointer-events: auto;
    animation: card-in 0.35s cubic-bezier(0.2, 0.9, 0.3, 1.2);
  }
  .is-whole .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
  }
  .is-whole .verdict :is(strong, p, .earned) {
    flex: 100%;
  }
  .is-whole strong {
    font-size: 36px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
  .earned {
    font-size: 24px;
    line-height: 1.1;
  }
  .compared,
  .streak {
    font-weight: 600;
  }
  .streak span {
    display: block;
  }
  .streak span + span {
    font-weight: 400;
  }
  .compared {
    margin-top: -6px;
  }
  .week {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  .week span {
    display: grid;
    justify-items: center;
    gap: 1px;
  }
  .week .icon {
    width: 26px;
    height: 26px;
    border: 1.5px solid;
    border-radius: 50%;
    stroke: none;
    stroke-width: 3;
    opacity: 0.55;
  }
  .week .ticked .icon {
    background: var(--_on-accent);
    stroke: var(--_card);
    opacity: 1;
  }
  .week .late .icon {
    border-style: dashed;
    stroke: currentColor;
    opacity: 1;
  }
  .week + .streak {
    margin-top: -6px;
  }
  .is-whole:has(.uncopied) :is(.week, .compared, .streak) {
    display: none;
  }

  .card-base {
    position: relative;
    min-height: var(--_footer);
  }
  .card-base .result {
    position: absolute;
    inset: auto 0 0;
    z-index: 2;
    align-content: center;
    gap: 6px;
    min-height: 100%;
    padding: 8px 9px;
  }
  .card-base .verdict {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 8px;
    padding-inline: 3px 36px;
  }
  .card-base .verdict .icon {
    grid-row: 1 / 3;
  }
  .card-base .verdict p {
    font-size: 12px;
  }
  .is-brief {
    animation: rise 0.35s cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  .card-base .is-aside {
    grid-template-columns: 1fr auto;
    align-items: center;
    padding-block: 1px;
  }
  .is-aside .verdict {
    padding-inline-end: 0;
  }
  /* In a low window, the card stands in the narrow column beside the board. */
  @media (height > 480px) {
    @container (width >= 560px) {
      .card-base .is-brief:not(:has(.uncopied)) {
        grid-template-columns: 1fr auto;
        align-items: center;
        padding-block: 4px;
        padding-inline-end: 50px;
      }
    }
  }
  @keyframes card-in {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }
  .still .result {
    animation: none;
  }
  @media (forced-colors: active) {
    .result {
      outline: 2px solid;
    }
  }
  @media print {
    .card-layer {
      display: none;
    }
  }
`;
