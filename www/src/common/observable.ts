import { useEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and that components can follow. */
export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function observable<Value>(initial: Value): Observable<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useObservable<Value>(source: Omit<Observable<Value>, "set">): Value {
  const [, setSeen] = useState(source.get);
  useEffect(() => {
    const follow = (): void => setSeen(source.get);
    follow();
    return source.subscribe(follow);
  }, [source]);
  return source.get();
}
