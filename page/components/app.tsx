import { useCallback, useEffect, useState } from 'preact/hooks';
import type { ErrorReport } from '../../lib/common/errors.ts';
import { api, type Format, type Language, reportOf } from '../api.ts';
import { addressOf, type Query, readQuery } from '../state/address.ts';
import { Trouble, Unlock } from './notices.tsx';
import { OwnText } from './own-text.tsx';
import { Review } from './review.tsx';
import { SearchForm } from './search-form.tsx';
import { Languages } from './text.tsx';
import { Welcome } from './welcome.tsx';

/** Each visit starts afresh, even to the same address. */
interface Visit {
  number: number;
  query?: Query;
  /** The one before, whose corrections may be worth carrying over. */
  earlier?: Query;
}

export function App() {
  const [menus, setMenus] = useState<{ languages: Language[]; formats: Format[]; model: string | null }>();
  const [error, setError] = useState<ErrorReport>();
  const [visit, setVisit] = useState<Visit>({ number: 0, query: readQuery(location) });
  const { number, query, earlier } = visit;

  const load = useCallback(async () => {
    try {
      const [languages, formats, model] = await Promise.all([api.languages(), api.formats(), api.model()]);
      setMenus({ languages: languages.sort((a, b) => a.name.localeCompare(b.name)), formats, model });
      setError(undefined);
    } catch (cause) {
      setError(reportOf(cause));
    }
  }, []);
  const arrive = useCallback(() => {
    setVisit((last) => ({ number: last.number + 1, query: readQuery(location), earlier: last.query }));
  }, []);
  const go = (next: Query): void => {
    const address = addressOf(next);
    history[query && addressOf(query) === address ? 'replaceState' : 'pushState'](null, '', address);
    arrive();
  };

  useEffect(() => {
    void load();
    addEventListener('popstate', arrive);
  }, [load, arrive]);
  useEffect(() => {
    document.title = query ? `${query.seeds} (${query.from} to ${query.to}) · wordkin` : 'wordkin';
  }, [query]);

  return (
    <Languages.Provider value={menus?.languages ?? []}>
      <header class="masthead">
        <h1>
          <a href="./">
            <img src="page/icon.svg" alt="" width="28" height="28" />
            wordkin
          </a>
        </h1>
        {menus && <SearchForm query={query} model={menus.model} onSearch={go} />}
        {menus && <OwnText query={query} onChanged={() => query && arrive()} />}
      </header>
      <main>
        {error?.code === 'unauthorized' && <Unlock onUnlock={load} />}
        {error && error.code !== 'unauthorized' && <Trouble error={error} onRetry={load} />}
        {menus && query && <Review key={number} query={query} earlier={earlier} formats={menus.formats} />}
        {menus && !query && <Welcome onSearch={go} />}
      </main>
    </Languages.Provider>
  );
}
