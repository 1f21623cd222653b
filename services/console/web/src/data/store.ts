import { useSyncExternalStore } from 'react';

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  useValue(): Value;
}

/** Creates state outside React, so that it survives navigation between views. */
export function createStore<Value>(initial: Value): Store<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  const get = (): Value => current;

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    get,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    useValue: () => useSyncExternalStore(subscribe, get),
  };
}

/** Creates a store that also survives a reload of the tab. It is kept as JSON under `storageKey`. */
export function createSessionStore<Value>(storageKey: string, initial: Value): Store<Value> {
  const storedJson = sessionStorage.getItem(storageKey);
  const store = createStore<Value>(storedJson === null ? initial : JSON.parse(storedJson));
  return {
    ...store,
    set(value) {
      sessionStorage.setItem(storageKey, JSON.stringify(value));
      store.set(value);
    },
  };
}
