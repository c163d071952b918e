import { useEffect } from "preact/hooks";

/** Keeps the screen awake. A browser lets go when the page is hidden, and Safari refuses until a tap. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    const listening = new AbortController();
    let lock: WakeLockSentinel | "asked" | null = null;
    const release = (): void => void (typeof lock === "object" && lock?.release());
    const request = async (): Promise<void> => {
      if (document.hidden || lock === "asked" || (lock && !lock.released)) return;
      lock = "asked";
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      if (listening.signal.aborted) release();
    };
    void request();
    for (const chance of ["visibilitychange", "click", "keydown"]) {
      document.addEventListener(chance, request, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      release();
    };
  }, [wanted]);
}
