export * from './run.ts';
export { describeStep } from './step.ts';
