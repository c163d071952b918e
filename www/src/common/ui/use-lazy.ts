import { useEffect, useState } from "preact/hooks";

/** Code that loads when it is first `wanted`. After a failure, it is tried again when that next changes. */
export function useLazy<Code>(load: () => Promise<Code>, wanted: unknown, onFailure?: () => void): Code | null {
  const [loaded, setLoaded] = useState<Code | null>(null);
  useEffect(() => {
    if (wanted && loaded === null) load().then(setLoaded, () => onFailure?.());
  }, [wanted]);
  return loaded;
}
