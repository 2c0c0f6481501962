export { borrow } from './borrow.ts';
export { type ComposeOptions, compose } from './compose.ts';
export type { Composed } from './composed.ts';
export { partsOf } from './parts.ts';
