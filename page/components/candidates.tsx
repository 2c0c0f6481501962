import type { Query } from '../state/address.ts';

interface Props {
  draft: Query;
  /** The server's language model. */
  model: string | null;
  edit(change: Partial<Query>): void;
}

/** The options for candidates from elsewhere: a pasted list, and a language model's. */
export function Candidates({ draft, model, edit }: Props) {
  return (
    <div class="options">
      <label class="field">
        <span>Candidates</span>
        <textarea
          value={draft.among ?? ''}
          onInput={({ currentTarget }) => edit({ among: currentTarget.value })}
          placeholder="To check a list, paste it here: lines, a chat's answer or a column. Only its terms are ranked"
          rows={3}
          lang={draft.to}
          dir="auto"
          spellcheck={false}
        />
      </label>
      {model !== null && (
        <label class="check">
          <input type="checkbox" checked={!draft.llm} onChange={() => edit({ llm: draft.llm ? undefined : 'off' })} />
          Also ask {model}, sending it the seeds
        </label>
      )}
    </div>
  );
}
