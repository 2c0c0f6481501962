/** Hands `custom.sources` to the functions as JSON, and lets them sign for the OpenSearch that is named. */
export default class Sources {
  constructor(serverless) {
    this.hooks = { 'before:package:initialize': () => applySources(serverless.service) };
  }
}

function applySources({ custom, provider }) {
  const { search, lookup, llm, llmLimits = {} } = custom.sources;
  // A --param is text.
  const limits = Object.entries(llmLimits).map(([name, value]) => [name, value === '' ? value : Number(value)]);
  const options = {
    ...custom.sources,
    search: names(search),
    lookup: names(lookup),
    llmLimits: llm ? Object.fromEntries(limits) : undefined,
  };
  provider.environment.WORDKIN_SOURCES = JSON.stringify(options, (_, value) => (value === '' ? undefined : value));
  const arn = custom.opensearchArn;
  if (!arn) return;
  custom.permissions.sources.push(
    arn.includes(':aoss:')
      ? { Action: 'aoss:APIAccessAll', Resource: arn }
      : { Action: ['es:ESHttpGet', 'es:ESHttpHead', 'es:ESHttpPost'], Resource: `${arn}/*` },
  );
}

function names(list) {
  return String(list)
    .split(/[\s,]+/)
    .filter(Boolean);
}
