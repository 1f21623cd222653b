export * from './corrections.ts';
export * from './events.ts';
export * from './order-saga.ts';
export * from './orders.ts';
export * from './payments.ts';
export * from './products.ts';
export * from './providers.ts';
export * from './values.ts';
