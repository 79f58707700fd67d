import { css } from 'lit';

/**
 * The backdrop, the walls, the ceiling and the grid. `--_bubble` is a bubble's diameter, and
 * `--_fitting` the same for the launcher, which keeps a usable size below a field of small bubbles.
 */
export const fieldStyles = css`
  .stage {
    --_min-height: 160px;
  }
  .bubbles {
    --_bubble: min(
      100cqw / var(--_across),
      (100cqh - 33px) / (var(--_down) - 1.35),
      100cqh / var(--_down)
    );
    --_fitting: max(var(--_bubble), 24px);
    --_hill: color-mix(in srgb, var(--_hills) 30%, transparent);
    --_label: #fff;
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    overflow: clip;
    background:
      radial-gradient(70% 24% at 8% 96%, var(--_hill) 99%, #0000),
      radial-gradient(80% 30% at 96% 98%, var(--_hill) 99%, #0000),
      radial-gradient(60% 30% at 45% 96%, var(--_hill) 99%, #0000),
      radial-gradient(70% 45% at 62% 78%, var(--_glow), #0000),
      radial-gradient(circle at 20% 30%, #fff9 0.6px, #fff0 1.6px) 0 0 / 97px 131px,
      radial-gradient(circle at 70% 60%, #fff6 0.5px, #fff0 1.3px) 0 0 / 61px 83px,
      linear-gradient(var(--_sky), var(--_horizon) 85%);
    touch-action: manipulation;
  }
  .playable {
    cursor: crosshair;
  }
  .bubbles:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 4;
    border: 3px solid var(--_focus);
    box-shadow: inset 0 0 0 2px var(--_surface);
    pointer-events: none;
  }
  .field {
    position: relative;
    width: calc(var(--_bubble) * var(--_columns));
    height: calc(var(--_bubble) * var(--_launcher-y));
    margin: calc(var(--_bubble) * 0.45) 0 calc(var(--_fitting) * 1.35);
  }
  /* The walls, and beyond them a shade over the backdrop. */
  .field::before {
    content: '';
    position: absolute;
    inset: -100cqh 0;
    box-shadow:
      0 0 0 calc(var(--_bubble) * 0.25 + 1px) var(--_machine),
      0 0 0 100cqw color-mix(in srgb, var(--_machine) 72%, transparent),
      inset 0 0 calc(var(--_bubble) * 0.4) #0003;
  }
  .danger-line {
    position: absolute;
    inset: calc(var(--_bubble) * var(--_danger-y)) 0 0;
    border-top: 2px dashed var(--_danger);
    background: linear-gradient(color-mix(in srgb, var(--_danger) 22%, transparent), #0000 70%);
  }
  .placing .danger-line {
    display: none;
  }

  .ceiling {
    position: relative;
    z-index: 1;
    height: calc(100cqh + var(--_bubble) * var(--_drop, 0));
    margin: -100cqh calc(var(--_bubble) * -0.25 - 1px) 0;
    background:
      linear-gradient(#0004 1px, #fff1 0 2px, #0000 0) bottom / 100% calc(var(--_bubble) * 0.866),
      var(--_machine);
    box-shadow: 0 4px 6px -3px #0007;
  }
  .ceiling::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: max(4px, var(--_bubble) * 0.14);
    background: linear-gradient(#fff5, #0002) var(--_trim);
  }
  .warning .ceiling::after {
    height: max(6px, var(--_bubble) * 0.3);
    background: repeating-linear-gradient(-45deg, var(--_danger) 0 8px, var(--_surface) 0 16px);
  }
  .warning .rows {
    animation: shiver 0.14s 0.4s 6;
  }
  @keyframes shiver {
    25% {
      translate: -1.5px;
    }
    75% {
      translate: 1.5px;
    }
  }

  .rack {
    position: absolute;
    inset: 0 0 auto;
    z-index: 2;
  }
  /* A large launcher reaches into the last rows, and there keeps its hold on the pointer. */
  .bubbles:not(.placing) .rack {
    pointer-events: none;
  }
  .beaten .rows {
    filter: saturate(0.25);
    transition: filter 0.8s 0.4s;
  }
  .medal {
    position: absolute;
    inset: 0 0 15%;
    width: 30cqmin;
    height: 30cqmin;
    margin: auto;
    border-radius: 50%;
    box-shadow:
      0 0 0 3cqmin #fff4,
      0 0 16cqmin 5cqmin color-mix(in srgb, var(--_bubble-2) 60%, transparent);
    animation: award 0.7s 1s backwards cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  .medal path {
    fill: #fff;
    stroke: #0003;
    stroke-width: 1;
    scale: 1.5;
  }
  .prize {
    position: absolute;
    inset: 0 0 15%;
    display: grid;
    place-content: center;
    font-size: min(16cqmin, var(--_bubble) * var(--_columns) / 4.4);
  }
  .prize svg {
    animation: award 0.6s 1s backwards cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  .prize svg:not(.won) {
    stroke: color-mix(in srgb, var(--_text) 45%, transparent);
  }
  .prize svg:nth-child(2) {
    translate: 0 -30%;
    scale: 1.2;
    animation-delay: 1.2s;
  }
  .prize svg:nth-child(3) {
    animation-delay: 1.4s;
  }
  @keyframes award {
    from {
      transform: scale(0) rotate(-120deg);
    }
  }
`;
