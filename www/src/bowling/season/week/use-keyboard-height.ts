import { useEffect, useState } from "preact/hooks";

/** How much of the window's foot an on-screen keyboard covers. A phone does not shrink the window for it. */
export function useKeyboardHeight(): number {
  const [height, setHeight] = useState(0);
  useEffect(() => {
    const [view, watching] = [visualViewport, new AbortController()];
    const measure = (): void =>
      setHeight(view ? document.documentElement.clientHeight - view.offsetTop - view.height : 0);
    for (const type of ["resize", "scroll"]) view?.addEventListener(type, measure, { signal: watching.signal });
    return () => watching.abort();
  }, []);
  return Math.max(height, 0);
}
