/** Returns an array of the item at index `choice`, modulo the length. It is empty if `items` is empty. */
export function selectItem<Item>(items: Iterable<Item>, choice: number): Item[] {
  return removeItem([...items], choice);
}

export function removeItem<Item>(items: Item[], choice: number): Item[] {
  return items.splice(choice % items.length, 1);
}
