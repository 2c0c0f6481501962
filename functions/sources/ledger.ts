import { ACCOUNT_SECONDS, type TokenLedger } from '../../lib/sources/llm/types.ts';
import { secondsFromNow, updateItem } from '../aws/table.ts';

/** Keeps all of a deployment's workers, together, within the language model's caps. */
export const tableLedger: TokenLedger = {
  async add(account, tokens) {
    const item = await updateItem<{ tokens: number }>('CACHE_TABLE', `tokens ${account}`, {
      update: 'ADD #tokens :tokens SET #expires = :expires',
      values: { tokens, expires: secondsFromNow(ACCOUNT_SECONDS) },
    });
    return item!.tokens;
  },
};
