import { type Loopback, loopback, type Reply } from './loopback.ts';

export const MODEL_KEY = 'sk-test-0123456789abcdef';
export const USAGE = { prompt_tokens: 120, completion_tokens: 80 };

export const TOOLS = { from: 'en', to: 'de', seeds: ['hammer', 'saw', 'chisel'] };
/** No other evidence leads to its last term. */
export const TOOL_ANSWER = {
  translations: ['Hammer', 'Säge', 'Meißel'],
  terms: 'Zange Feile Schraubenzieher Hobel Bohrer Axt Raspel Beil Stechbeitel Ahle Gehrungslade'.split(' '),
};

/** A completion whose content is `content`, as JSON unless it is text already. */
export function completion(content: unknown, choice: object = {}): Reply {
  const message = { role: 'assistant', content: typeof content === 'string' ? content : JSON.stringify(content) };
  return {
    json: { object: 'chat.completion', choices: [{ message, finish_reason: 'stop', ...choice }], usage: USAGE },
  };
}

/** OpenAI-style chat completions under /v1. `answer` is given the prompt. */
export async function fakeModel(answer: (prompt: string) => unknown): Promise<Loopback> {
  const server = await loopback(({ url, body }) =>
    url.pathname === '/v1/chat/completions'
      ? completion(answer(JSON.parse(body).messages[0].content))
      : { status: 404, json: { error: { message: 'No such path' } } },
  );
  return { ...server, url: `${server.url}/v1` };
}
