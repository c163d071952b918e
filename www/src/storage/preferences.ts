import { type Observable, observable } from "../app/observable.ts";
import { readLocal, writeLocal } from "./local.ts";

const AREA = "preference:";
const reloaders = new Map<string, () => void>();

/**
 * A small setting, kept on this device. `accept` is given whatever is stored (null if nothing is),
 * and returns a usable value.
 */
export function preference<Value>(name: string, accept: (stored: unknown) => Value): Observable<Value> {
  const load = (): Value => accept(readLocal(AREA)[name] ?? null);
  const value = observable(load());
  reloaders.set(name, () => value.set(load()));
  return {
    ...value,
    set(next) {
      writeLocal(AREA + name, next);
      value.set(next);
    },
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
