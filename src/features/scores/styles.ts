import { css } from 'lit';

export const scoresStyles = css`
  .submission {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;
    margin: 0;
    padding: 10px 9px 10px 14px;
  }
  .footer:has(> .submission) > .card-base:not(:has(> *)) {
    display: none;
  }
  .submission p,
  .submission .consent {
    flex: 100%;
    overflow-wrap: anywhere;
  }
  .submission p {
    font-weight: 600;
  }
  .submission .refused {
    color: var(--_danger);
  }
  .submission label {
    flex: 1 130px;
    color: var(--_muted);
    font-size: 12px;
  }
  .submission input {
    display: block;
    width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_surface);
    color: var(--_text);
    font: inherit;
    /* Below this size, Safari zooms the page in on a field. */
    font-size: 16px;
  }
  .submission .consent {
    display: flex;
    gap: 8px;
    font-size: 13px;
  }
  .consent input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }
  .submission .action {
    height: 40px;
  }
  .submission .answers {
    display: flex;
    gap: 8px;
    margin-inline-start: auto;
  }
  .submission .quiet,
  div.submission .action {
    background: none;
    box-shadow: inset 0 0 0 1px var(--_line);
    color: var(--_text);
  }
  @media print {
    .submission {
      display: none;
    }
  }
`;
