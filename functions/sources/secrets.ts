import { GetParametersCommand } from '@aws-sdk/client-ssm';
import { WordkinError } from '../../lib/common/errors.ts';
import type { SourceOptions } from '../../lib/sources/options.ts';
import { ssm } from '../aws/clients.ts';
import { setting } from '../aws/settings.ts';

type Keys = NonNullable<SourceOptions['keys']>;

const PARAMETERS: Record<string, string> = {
  brave: 'brave-key',
  llm: 'llm-key',
  opensearch: 'opensearch-auth',
} satisfies Keys;

/** A changed key is picked up within this time. */
const HELD_MS = 5 * 60_000;

const held = new Map<string, { keys: Keys; until: number }>();

/** The keys of those `sources` that have one in Parameter Store. They are held in memory alone. */
export async function secretsFor(sources: string[]): Promise<Keys> {
  const wanted = new Map(
    sources.filter((name) => PARAMETERS[name]).map((name) => [`${setting('SECRETS_PATH')}/${PARAMETERS[name]}`, name]),
  );
  if (wanted.size === 0) return {};
  const Names = [...wanted.keys()];
  const fresh = held.get(Names.join());
  if (fresh && Date.now() < fresh.until) return fresh.keys;
  const { Parameters = [] } = await ssm.send(new GetParametersCommand({ Names, WithDecryption: true }));
  const keys = Object.fromEntries(Parameters.map(({ Name, Value }) => [wanted.get(Name!), Value]));
  // OpenSearch and a language model may need none.
  const missing = Names.find((name) => wanted.get(name) === 'brave' && !keys.brave);
  if (missing) throw new WordkinError('no-key', `To search with brave, put its key in the parameter ${missing}.`);
  held.set(Names.join(), { keys, until: Date.now() + HELD_MS });
  return keys;
}
