import { useEffect, useState } from "preact/hooks";
import { today } from "../../common/language/language.ts";

const LOOK_EVERY_MS = 30_000;

/** The day on this device, which moves on while a screen stays open. */
export function useToday(): string {
  const [, setDay] = useState(today);
  useEffect(() => {
    const look = (): void => setDay(today());
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today();
}
