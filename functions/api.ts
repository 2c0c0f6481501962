import { apiRoutes } from '../lib/app/api/routes.ts';
import { serve } from './aws/http.ts';
import { cloudBackend } from './jobs/backend.ts';

/** The tools are listed here for OpenAPI's sake. API Gateway sends their requests to their own function. */
export const handler = serve(
  apiRoutes(cloudBackend, async ({ name }) => {
    throw new Error(`serverless.yml has no route to the tool ${name}.`);
  }),
);
