import { useState } from "preact/hooks";

/**
 * What the owner has set, over the usual settings. It outlasts a look at another element or screen, and a
 * reload, but stays in this tab.
 */
export function useSettings<Settings extends object>(
  name: string,
  usual: Settings,
): [Settings, (changed: Partial<Settings>) => void] {
  const key = `pins-and-paws:embed-${name}`;
  const [own, setOwn] = useState(() => stored<Settings>(key));
  const change = (changed: Partial<Settings>): void =>
    setOwn((before) => {
      const after = { ...before, ...changed };
      try {
        sessionStorage.setItem(key, JSON.stringify(after));
      } catch {
        // Without storage the settings last only while they are on show.
      }
      return after;
    });
  return [{ ...usual, ...own }, change];
}

function stored<Settings>(key: string): Partial<Settings> {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}
