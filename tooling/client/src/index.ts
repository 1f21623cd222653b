export * from './console.ts';
export * from './endpoint.ts';
export * from './new-steps.ts';
export * from './shop.ts';
