import type { APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import type { Attempt } from '../../platform/http/client.ts';
import type { Endpoint } from '../../platform/http/endpoint.ts';
import { Refusal, refusalOf } from '../../platform/http/errors.ts';
import { readJson } from '../../platform/http/json.ts';
import { userAgent } from '../../platform/http/user-agent.ts';

export interface Chat {
  model: string;
  prompt: string;
  schema: Record<string, unknown>;
  maxTokens: number;
}

/** Parameters that some servers refuse: reasoning models the first two, and older servers the last. */
export type Unsupported = Set<'max_tokens' | 'temperature' | 'response_format'>;

/**
 * Asks for one completion, and gives the reply's JSON. If the server rejects the request, it is sent again without
 * the parameter at fault, and `unsupported` remembers what helped.
 */
export function complete(endpoint: Endpoint, chat: Chat, unsupported: Unsupported): Attempt<unknown> {
  return async ({ signal, maxBytes }) => {
    const { OpenAI, APIError } = await import('openai');
    const client = new OpenAI({
      baseURL: endpoint.url.origin + endpoint.url.pathname.replace(/\/chat\/completions\/?$/, ''),
      defaultQuery: Object.fromEntries(endpoint.url.searchParams),
      apiKey: 'replaced',
      maxRetries: 0,
      logLevel: 'off',
      // The client's own headers describe this machine, and hold OpenAI's credentials from the environment.
      fetch: (url, init) => fetch(url, { ...init, headers: headersOf(endpoint), redirect: 'manual', signal }),
    });
    for (const without: Unsupported = new Set(unsupported); ; ) {
      try {
        const response = await client.chat.completions.create(bodyOf(chat, without)).asResponse();
        for (const parameter of without) unsupported.add(parameter);
        return await readJson(response.body ?? [], maxBytes);
      } catch (error) {
        if (!(error instanceof APIError && error.status)) throw error;
        const suspect = suspectIn(error, without);
        if (!suspect) throw refusal(error);
        without.add(suspect);
      }
    }
  };
}

function headersOf({ headers }: Endpoint): Record<string, string> {
  return { accept: 'application/json', 'content-type': 'application/json', 'user-agent': userAgent(), ...headers };
}

function bodyOf(
  { model, prompt, schema, maxTokens }: Chat,
  without: Unsupported,
): ChatCompletionCreateParamsNonStreaming {
  return {
    model,
    // Some models have no system role.
    messages: [{ role: 'user', content: prompt }],
    [without.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    ...(!without.has('temperature') && { temperature: 0 }),
    ...(!without.has('response_format') && {
      response_format: { type: 'json_schema', json_schema: { name: 'members', strict: true, schema } },
    }),
  };
}

/** Servers word their objections to a schema in many ways, so it is suspected when nothing else is named. */
function suspectIn({ status, message }: APIError, without: Unsupported) {
  if (status !== 400 && status !== 422) return undefined;
  const named = (['max_tokens', 'temperature'] as const).filter((parameter) => message.includes(parameter));
  return [...named, 'response_format' as const].find((parameter) => !without.has(parameter));
}

function refusal({ status, headers, error, code }: APIError): Refusal {
  // A service's own words about a key quote part of it.
  if (status === 401) return new Refusal('HTTP 401: the key is missing or was refused', 'fatal');
  if (status === 404 && !error) return new Refusal('HTTP 404. Is the address right? Most end in /v1', 'fatal');
  if (code === 'insufficient_quota') return new Refusal("the account's quota is used up", 'fatal');
  const said = (error as { message?: unknown } | undefined)?.message ?? error;
  return refusalOf(status!, headers?.get('retry-after'), typeof said === 'string' ? said : undefined);
}
