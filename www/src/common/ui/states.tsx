import { LoaderCircle, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../language/language.ts";
import { href } from "../route.ts";
import { isRefusal } from "../wasm/refusal.ts";
import { Screen } from "./screen.tsx";
import { appText } from "./words.ts";

/** Most waits are shorter than this, and a spinner for those would only flash and delay what follows. */
const NOTICED_MS = 500;

export function Loading(): VNode {
  const [isNoticed, setNoticed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), NOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="loading" role="status">
      {isNoticed && (
        <>
          <LoaderCircle /> {words(appText).loading}
        </>
      )}
    </p>
  );
}

/** An error, in place. A screen reader says it as it appears. */
export function Problem({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="problem" role="alert">
      <TriangleAlert />
      <div>{children}</div>
    </div>
  );
}

export function ReloadButton(): VNode {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {words(appText).reload}
    </button>
  );
}

/** In place of games that the database would not give. */
export function Unread(): VNode {
  return (
    <>
      <Problem>{words(appText).unread}</Problem>
      <ReloadButton />
    </>
  );
}

/** The whole screen for a stored game that is not there, or that Rust refused with `error`. */
export function UnreadableEntry({ error }: { error: unknown }): VNode {
  const t = words(appText);
  const refusal = isRefusal(error) && error.code === "newer-version" ? t.entryNewer : t.entryDamaged;
  const cause = error === "missing" ? t.entryMissing : error === "deleted" ? t.entryDeleted : refusal;
  return (
    <Screen title={t.couldNotOpen} class="narrow">
      {error === "unread" ? <Unread /> : <Problem>{cause}</Problem>}
      {error === "deleted" && (
        <a class="button primary" href={href("bin")}>
          {t.openBin}
        </a>
      )}
      <a class="button" href={href()}>
        {t.home}
      </a>
    </Screen>
  );
}
