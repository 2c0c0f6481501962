import { InputError } from '../../lib/common/errors.ts';
import { openResources, type SourceOptions } from '../../lib/sources/open.ts';

/** Finds a mistake in the deployment's sources now, and not in every job. Opening a source contacts nothing. */
export async function checkDeployable(options: SourceOptions, emptyHome: string): Promise<void> {
  if (options.keys || Object.values(options.sourceUrls ?? {}).some((url) => /^[^/]*\/\/[^/]*@/.test(url))) {
    throw new InputError('bad-value', 'Keys and passwords would be in the template. Put them in Parameter Store.');
  }
  // The functions will not have this shell's variables.
  for (const name of Object.keys(process.env)) if (name.startsWith('WORDKIN_')) delete process.env[name];
  try {
    (await openResources({ ...options, home: emptyHome, cache: false, keys: { brave: 'later' } })).close();
  } catch (cause) {
    throw new InputError(
      'bad-value',
      `custom.sources in serverless.yml: ${(cause as Error).message.replace('WORDKIN_CONTACT', '"contact"')}`,
    );
  }
}
