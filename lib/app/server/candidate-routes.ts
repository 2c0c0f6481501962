import * as v from 'valibot';
import { type Route, route } from '../api/route.ts';

const texts = v.array(v.string());
const PastedSchema = v.strictObject({ text: v.string(), language: v.string() });

/** The routes by which the page offers its sources of candidates: a pasted list, and the language model `llm`. */
export function candidateRoutes(llm: string | undefined): Route[] {
  return [
    route({
      method: 'post',
      path: '/candidates',
      name: 'readCandidates',
      summary: "Read a pasted list or a chat model's answer, for a concept's `among`",
      body: { subject: 'list', schema: PastedSchema },
      responses: {
        200: {
          description: '`notes` name what was passed over.',
          schema: v.object({ candidates: texts, notes: texts }),
        },
      },
      async handle(context, { body: { text, language } }) {
        const { readCandidates } = await import('../../formats/input/candidates.ts');
        const notes: string[] = [];
        const list = { name: 'pasted list', bytes: Buffer.from(text) };
        const candidates = await readCandidates(list, { language, onNote: (note) => notes.push(note) });
        return context.json({ candidates, notes });
      },
    }),
    route({
      method: 'get',
      path: '/llm',
      name: 'getLanguageModel',
      summary: 'Name the language model that the server asks',
      responses: { 200: { description: 'Null if it has none.', schema: v.object({ name: v.nullable(v.string()) }) } },
      handle: (context) => context.json({ name: llm ?? null }),
    }),
  ];
}
