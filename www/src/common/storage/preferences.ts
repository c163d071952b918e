import { type Observable, observable } from "../observable.ts";
import { readLocal, writeLocal } from "./local.ts";

const AREA = "preference:";
const reloaders = new Map<string, () => void>();

/**
 * A small setting, kept on this device. Each time that it is read, `accept` is given whatever is
 * stored (null if nothing is), and returns a usable value.
 */
export function preference<Value>(name: string, accept: (stored: unknown) => Value): Observable<Value> {
  const load = (): unknown => readLocal(AREA)[name] ?? null;
  const stored = observable(load());
  reloaders.set(name, () => stored.set(load()));
  return {
    get: () => accept(stored.get()),
    set(next) {
      writeLocal(AREA + name, next);
      stored.set(next);
    },
    subscribe: stored.subscribe,
  };
}

export function storedPreferences(): Record<string, unknown> {
  return readLocal(AREA);
}

/** Takes those settings that have not been chosen on this device. */
export function adoptPreferences(offered: Record<string, unknown>): void {
  const chosen = storedPreferences();
  for (const [name, value] of Object.entries(offered).filter(([name]) => !Object.hasOwn(chosen, name))) {
    writeLocal(AREA + name, value);
    reloaders.get(name)?.();
  }
}
