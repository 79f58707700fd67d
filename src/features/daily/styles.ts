import { css } from 'lit';

export const dailyStyles = css`
  .dateline time {
    color: var(--_text);
    font-weight: 700;
  }
  .dateline span {
    line-height: 1.15;
    text-align: end;
    white-space: normal;
    text-wrap: balance;
  }
  .dateline .action {
    min-height: 26px;
    padding: 0 10px;
  }
  .dateline b {
    flex: auto;
    font-weight: 400;
  }
  @container (width < 360px) {
    .dateline {
      padding: 0 10px;
      font-size: 11px;
    }
  }
`;
