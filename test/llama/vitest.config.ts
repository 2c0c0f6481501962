import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

/** These tests need the server that scripts/llama.sh starts. */
export default defineConfig({ test: { ...base.test, include: ['test/llama/*.llama.ts'] } });
