import { useEffect, useRef, useState } from 'preact/hooks';
import type { ErrorReport } from '../../lib/common/errors.ts';
import type { Result } from '../../lib/concept/result.ts';
import { rememberToken } from '../api.ts';
import { Icon } from './icon.tsx';
import { counted } from './text.tsx';

export function Trouble({ error, onRetry }: { error: ErrorReport; onRetry(): void }) {
  const notice = useRef<HTMLElement>(null);
  // The reviewer may be far down the list when a run fails.
  useEffect(() => void notice.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section ref={notice} class="card notice trouble" role="alert">
      <h2>{error.code === 'unreachable' ? 'No connection' : 'No list this time'}</h2>
      <p>{error.message}</p>
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </section>
  );
}

export function Cancelled({ onRetry }: { onRetry(): void }) {
  return (
    <section class="card notice">
      <h2>Cancelled</h2>
      <p>The run was stopped before it had a list.</p>
      <button type="button" onClick={onRetry}>
        Run again
      </button>
    </section>
  );
}

export function Unlock({ onUnlock }: { onUnlock(): Promise<void> }) {
  const [refused, setRefused] = useState(false);
  return (
    <form
      class="card notice"
      onSubmit={async (event) => {
        event.preventDefault();
        rememberToken(String(new FormData(event.currentTarget).get('token')).trim());
        await onUnlock();
        setRefused(true);
      }}
    >
      <h2>This server needs its token</h2>
      <p>It is the WORDKIN_TOKEN that the server was started with. This tab keeps it until you close it.</p>
      <label class="field">
        <span>Token</span>
        <input name="token" type="password" pattern="\s*[!-~]+\s*" autocomplete="current-password" required />
      </label>
      {refused && <p role="alert">That is not the token.</p>}
      <button type="submit" class="primary">
        Open
      </button>
    </form>
  );
}

/** A note such as "there is no German text" comes with every concept, so once dismissed it stays away. */
const dismissed = new Set<string>();

export function Notes({ result: { notes, partial } }: { result: Result }) {
  const [, setDismissals] = useState(0);
  // The corrections have a place of their own.
  const messages = notes.flatMap(({ code, message }) =>
    code === 'corrected' || dismissed.has(message) ? [] : message,
  );
  if (partial) {
    messages.push(`The list may be incomplete: ${counted(partial.length, 'query', 'queries')} failed. ${partial[0]}`);
  }
  if (messages.length === 0) return null;
  return (
    <ul class="notes" aria-label="Notes">
      {messages.map((message) => (
        <li key={message}>
          {message}
          {notes.some((note) => note.message === message) && (
            <button
              type="button"
              class="quiet small"
              aria-label="Dismiss this note"
              onClick={() => setDismissals(dismissed.add(message).size)}
            >
              <Icon name="reject" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
