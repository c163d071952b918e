import { Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { downloadFromSite } from "../../common/ui/download.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { type CardSettings, elementSnippet, frameSnippet, SCRIPT_FILE, scriptSnippet } from "./snippets.ts";
import { embedText } from "./words.ts";

const onThisSite = (file: string): string => new URL(file, location.href).href;

const SNIPPETS = {
  script: (settings: CardSettings) => scriptSnippet(settings, onThisSite(SCRIPT_FILE)),
  ownCopy: (settings: CardSettings) => scriptSnippet(settings, SCRIPT_FILE),
  frame: (settings: CardSettings) => frameSnippet(settings, onThisSite("embed.html")),
  npm: (settings: CardSettings) =>
    `<script type="module">import "pins-and-paws/scorecard";</script>\n${elementSnippet(settings)}`,
};
type Way = keyof typeof SNIPPETS;

/** The single file has no site to serve a script or an iframe. */
const WAYS: [Way, ...Way[]] = SINGLE_FILE ? ["ownCopy", "npm"] : ["script", "ownCopy", "frame", "npm"];

export function SnippetPanel({ settings }: { settings: CardSettings }): VNode {
  const t = words(embedText);
  const [way, setWay] = useState<Way>(WAYS[0]);
  const code = useRef<HTMLElement>(null);
  const snippet = SNIPPETS[way](settings);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      showToast(t.copied);
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      showToast(t.copyByHand);
    }
  }

  async function downloadScript(): Promise<void> {
    if (!(await downloadFromSite(SCRIPT_FILE))) showToast(t.notDownloaded);
  }

  return (
    <section class="panel stack embed-snippet">
      <h2>{t.paste}</h2>
      <Choice<Way>
        legend={t.way}
        options={WAYS.map((value) => ({ value, label: t.ways[value] }))}
        value={way}
        onChange={setWay}
      />
      <p>{SINGLE_FILE && way === "ownCopy" ? t.scriptIsElsewhere : t.about[way]}</p>
      <pre dir="ltr">
        <code ref={code}>{snippet}</code>
      </pre>
      <div class="row">
        <button type="button" class="button primary" onClick={copy}>
          <Copy /> {t.copy}
        </button>
        {!SINGLE_FILE && (
          <button type="button" class="button" onClick={downloadScript}>
            <Download /> {t.download}
          </button>
        )}
      </div>
      {way !== "frame" && (
        <>
          <p class="muted small">{t.colours}</p>
          <pre dir="ltr">
            <code>{"bowling-scorecard {\n  --bowling-accent: #1b5aa6;\n  --bowling-radius: 0;\n}"}</code>
          </pre>
        </>
      )}
    </section>
  );
}
