export * from './fault-registry.ts';
export * from './participant-middleware.ts';
export * from './provider.ts';
