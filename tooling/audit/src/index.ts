export * from './audit.ts';
export * from './order-checks.ts';
export * from './reconcile/reconcile.ts';
export * from './repair.ts';
export * from './sources.ts';
export * from './stock-checks.ts';
