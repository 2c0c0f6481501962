import { LANGUAGE_CODES, languageOf } from '../../text/language.ts';
import type { Backend } from './backend.ts';
import { batchRoutes } from './batches.ts';
import { conceptRoutes } from './concepts.ts';
import { type Route, route } from './route.ts';
import { LanguagesSchema } from './schemas.ts';
import { type RunTool, toolRoutes } from './tool.ts';
import { TOOLS } from './tools.ts';

/** The routes that the deployment and the local server share. */
export function apiRoutes(backend: Backend, runTool: RunTool): Route[] {
  return [...conceptRoutes(backend), ...batchRoutes(backend), languagesRoute, ...toolRoutes(TOOLS, runTool)];
}

const languagesRoute = route({
  method: 'get',
  path: '/languages',
  name: 'listLanguages',
  summary: 'List the languages',
  responses: { 200: { description: 'Each with the code that results use.', schema: LanguagesSchema } },
  handle: (context) =>
    context.json({
      languages: [
        ...LANGUAGE_CODES.map((code) => ({ code, name: languageOf(code).name })),
        { code: 'zh-Hant', name: 'Chinese, in traditional characters' },
      ],
    }),
});
