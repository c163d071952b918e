import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readLink, writeLink } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { recordProblem, shareText } from "../../common/share/words.ts";
import { Problem } from "../../common/ui/states.tsx";
import { settingsText } from "./words.ts";

/** A link names the copy of the app that made it. Pasting opens it in this one, which may be a file or offline. */
export function LinkPanel(): VNode {
  const t = words(settingsText);
  const [pasted, setPasted] = useState("");
  const [refused, setRefused] = useState<{ pasted: string; error: unknown } | null>(null);

  function open(event: Event): void {
    event.preventDefault();
    try {
      go(href("open", writeLink(JSON.stringify(readLink(pasted)))));
    } catch (error) {
      setRefused({ pasted, error });
    }
  }

  return (
    <form class="panel stack" onSubmit={open}>
      <h2>{t.openLink}</h2>
      <p class="muted small">{t.openLinkHelp}</p>
      <div class="settings-link">
        <label class="field">
          <span>{words(shareText).link}</span>
          <input name="link" dir="ltr" value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
        </label>
        <button type="submit" class="button" disabled={pasted.trim() === ""}>
          {t.open}
        </button>
      </div>
      {refused?.pasted === pasted && <Problem>{recordProblem(refused.error)}</Problem>}
    </form>
  );
}
