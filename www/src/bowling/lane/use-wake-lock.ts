import { useEffect } from "preact/hooks";

/** Keeps the screen awake. The browser lets go whenever the page is hidden, and may refuse. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const release = (): void => void lock.then((held) => held?.release());
    const request = (): void => {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [wanted]);
}
