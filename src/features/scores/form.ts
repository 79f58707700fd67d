// The form in which a winner gives a name, and an address for a contest.

import { html, nothing, type TemplateResult } from 'lit';
import { MAX_NAME } from '../../engine/limits.js';
import type { scoresMessages } from './messages.js';

interface Form {
  readonly invitation: string;
  readonly name: string;
  /** The text to agree to, while there is a contest to enter. */
  readonly consent?: string;
  /** Why the last try has failed. */
  readonly failure?: string;
  readonly isSending: boolean;
  text(key: keyof typeof scoresMessages): string;
  send(name: string, email: string): void;
  dismiss(): void;
}

/** An address needs consent, and consent without an address would enter no draw. */
function requireBoth({ currentTarget }: Event): void {
  const { email, consent } = currentTarget as HTMLFormElement;
  if (email) email.required = consent.required = consent.checked || email.value !== '';
}

export function renderForm(form: Form): TemplateResult {
  const { text, consent, failure } = form;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const value = (name: string): string => String(fields.get(name) ?? '').trim();
    if (!form.isSending) form.send(value('name'), value('email'));
  };
  const contest = html`<label>
      <span .textContent=${text('scores.email')}></span>
      <input name="email" type="email" autocomplete="email" dir="ltr" />
    </label>
    <label class="consent">
      <input name="consent" type="checkbox" />
      <span dir="auto" .textContent=${consent}></span>
    </label>`;
  return html`<form
    class="submission"
    part="entry"
    aria-busy=${form.isSending}
    @input=${requireBoth}
    @submit=${submit}
  >
    <p .textContent=${form.invitation}></p>
    <label>
      <span .textContent=${text('scores.name')}></span>
      <input
        name="name"
        required
        pattern=".*\\S.*"
        maxlength=${MAX_NAME}
        autocomplete="nickname"
        dir="auto"
        value=${form.name}
      />
    </label>
    ${consent ? contest : nothing}
    <div class="answers">
      <button class="action" part="button send" .textContent=${text('scores.send')}></button>
      <button
        type="button"
        class="action quiet"
        part="button"
        @click=${form.dismiss}
        .textContent=${text('scores.dismiss')}
      ></button>
    </div>
    ${failure ? html`<p class="refused" .textContent=${failure}></p>` : nothing}
  </form>`;
}
