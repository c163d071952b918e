// `localStorage` throws where it is blocked or full. Nothing kept here is the only copy of a game.

const PREFIX = "pins-and-paws:";

/** Every readable value whose key starts with `area`, by the rest of its key. */
export function readLocal(area: string): Record<string, unknown> {
  const start = PREFIX + area;
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];
  return Object.fromEntries(
    keys.map((key) => [key.slice(start.length), attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"))]),
  );
}

/** Null removes the key. Says whether it was written. */
export function writeLocal(key: string, value: unknown): boolean {
  const outcome = attempt(() =>
    value === null ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, JSON.stringify(value)),
  );
  return outcome !== null;
}

function attempt<Result>(access: () => Result): Result | null {
  try {
    return access();
  } catch {
    return null;
  }
}
