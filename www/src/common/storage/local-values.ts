import { type Observable, observable } from "../observable.ts";
import { readLocal, writeLocal } from "./local.ts";

export interface LocalValues<Value> extends Pick<Observable<Record<string, Value | undefined>>, "get" | "subscribe"> {
  /** Null removes it. */
  put(key: string, value: Value | null): void;
}

/** Values by key that stay on this device, out of backups. Every tab sees them. */
export function localValues<Value extends object>(area: string): LocalValues<Value> {
  const refused: Record<string, Value | null> = {};
  const load = (): Record<string, Value> => {
    const all = Object.entries({ ...readLocal(area), ...refused });
    return Object.fromEntries(all.filter(([, value]) => value instanceof Object)) as Record<string, Value>;
  };
  const held = observable(load());
  addEventListener("storage", ({ key }) => (key?.includes(area) ?? true) && held.set(load()));
  return {
    get: held.get,
    subscribe: held.subscribe,
    put(key, value) {
      if (writeLocal(area + key, value)) delete refused[key];
      else refused[key] = value;
      held.set(load());
    },
  };
}
