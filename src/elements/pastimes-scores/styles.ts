import { css } from 'lit';

export const boardStyles = css`
  .frame {
    max-width: var(--pastimes-max-width, 440px);
    margin-inline: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  tr {
    border-top: 1px solid var(--_line);
  }
  td,
  th {
    padding: 9px 14px;
    text-align: end;
    white-space: nowrap;
  }
  th {
    width: 100%;
    padding-inline: 0;
    font-weight: 600;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .place,
  small {
    color: var(--_muted);
    font-size: 13px;
    font-weight: 400;
  }
  .own {
    background: var(--_raised);
  }
  .own .place {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .place + th {
    padding-inline-start: 10px;
  }
  .foot p {
    margin: 0;
  }
  progress {
    accent-color: var(--_accent);
  }
`;
