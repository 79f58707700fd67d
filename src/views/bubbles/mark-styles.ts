import { css } from 'lit';

/** An author's rings and labels. They are dark and light together, to show on any bubble or none. */
export const markStyles = css`
  .rows i:has(.mark) {
    position: relative;
  }
  .mark {
    --_edge: #1b2130;
    --_stroke: max(1.5px, var(--_bubble) * 0.085);
    --_hairline: max(0.75px, var(--_bubble) * 0.03);
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 50%;
    color: var(--_edge);
    font-size: calc(var(--_bubble) * 0.44);
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }
  /* The bright band lies in a broad dark one, which is what shows on a bubble of its own colour. */
  .ringed {
    --_border: max(1.25px, var(--_bubble) * 0.065);
    box-shadow:
      0 0 0 var(--_border) var(--_edge),
      inset 0 0 0 var(--_stroke) var(--_hint),
      inset 0 0 0 calc(var(--_stroke) + var(--_border)) var(--_edge);
  }
  /* A label stands on a white plate. */
  .mark:not(.length-0)::before {
    content: '';
    position: absolute;
    inset: 23%;
    z-index: -1;
    border-radius: 99em;
    background: #fff;
    box-shadow: 0 0 0 var(--_hairline) #1b213066;
  }
  .length-2 {
    font-size: calc(var(--_bubble) * 0.34);
  }
  .length-3 {
    font-size: calc(var(--_bubble) * 0.29);
  }
  .length-4 {
    font-size: calc(var(--_bubble) * 0.25);
  }
  .mark.length-2::before {
    inset: 27% 16%;
  }
  .mark:is(.length-3, .length-4)::before {
    inset: 30% 2%;
  }
  /* On a bubble it moves up, and the symbol that tells the colour shows below it. */
  .mark:has(+ svg) {
    padding-bottom: 18%;
  }
  .mark:has(+ svg)::before {
    translate: 0 calc(var(--_bubble) * -0.09);
  }
  .mark:not(.length-0) + .bubble path {
    transform: translateY(13px) scale(0.45);
  }
  .mark:not(.length-0) + .bubble text {
    display: none;
  }
`;
