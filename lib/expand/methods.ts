import type { MethodName } from '../concept/schema.ts';
import { paper } from './paper/index.ts';
import { ranked } from './ranked/index.ts';
import type { Method } from './types.ts';

export const METHODS: Record<MethodName, Method<unknown, unknown, unknown>> = { paper, ranked };
