/** Returns a UUID that sorts before every order id created at or after `timeMs`. A UUIDv7 starts with its timestamp. */
export function getOrderIdLowerBound(timeMs: number): string {
  const time = Math.max(0, timeMs).toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-0000-0000-000000000000`;
}

/** Returns the epoch timestamp that the UUIDv7 `orderId` contains. */
export function getCreationTimeMs(orderId: string): number {
  return Number.parseInt(orderId.slice(0, 13).replace('-', ''), 16);
}
