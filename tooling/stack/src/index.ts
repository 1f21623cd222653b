export { type Stack, type StackOptions, startStack } from './native/stack.ts';
