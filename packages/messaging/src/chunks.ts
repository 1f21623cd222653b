/** Splits `items`, in order, into arrays of at most `chunkSize` items. */
export function splitIntoChunks<Item>(items: Item[], chunkSize: number): Item[][] {
  const length = Math.ceil(items.length / chunkSize);
  return Array.from({ length }, (_, index) => items.slice(index * chunkSize, (index + 1) * chunkSize));
}
