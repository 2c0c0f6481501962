import type { Tool } from './tool.ts';
import { alignTool } from './tools/align.ts';
import { categorizeTool } from './tools/categorize.ts';
import { matchTool } from './tools/match.ts';
import { similarTool } from './tools/similar.ts';

export const TOOLS: Tool[] = [similarTool, alignTool, categorizeTool, matchTool];
