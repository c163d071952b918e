import { Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { downloadFromSite } from "../../common/ui/download.ts";
import { Problem } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { LONGEST_FRAGMENT, packData } from "./frame-data.ts";
import { type Embed, elementSnippet, frameSnippet, type Look, scriptSnippet } from "./snippets.ts";
import { useSettings } from "./use-settings.ts";
import { embedText } from "./words.ts";

const onThisSite = (file: string): string => new URL(file, location.href).href;

const scriptOf = ({ entry }: Embed): string => `${entry}.min.js`;

const SNIPPETS = {
  script: (embed: Embed, look: Look) => scriptSnippet(embed, look, onThisSite(scriptOf(embed))),
  ownCopy: (embed: Embed, look: Look) => scriptSnippet(embed, look, scriptOf(embed)),
  frame: (embed: Embed, look: Look, fragment?: string) =>
    frameSnippet(embed, look, onThisSite(embed.data ? "embed-club.html" : "embed.html"), fragment),
  npm: (embed: Embed, look: Look) =>
    `<script type="module">import "pins-and-paws/${embed.entry}";</script>\n${elementSnippet(embed, look)}`,
};
type Way = keyof typeof SNIPPETS;

/** The single file has no site to serve a script or an iframe. */
const WAYS: [Way, ...Way[]] = SINGLE_FILE ? ["ownCopy", "npm"] : ["script", "ownCopy", "frame", "npm"];

/** `embed` is null while it is in error, and then there is nothing to copy. */
export function SnippetPanel({ embed, look }: { embed: Embed | null; look: Look }): VNode {
  const t = words(embedText);
  return (
    <section class="panel stack embed-snippet">
      <h2>{t.paste}</h2>
      {embed ? <Snippet embed={embed} look={look} /> : <Problem>{t.fixFirst}</Problem>}
    </section>
  );
}

function Snippet({ embed, look }: { embed: Embed; look: Look }): VNode {
  const t = words(embedText);
  const [chosen, choose] = useSettings("snippet", { way: WAYS[0] });
  const way = WAYS.includes(chosen.way) ? chosen.way : WAYS[0];
  const code = useRef<HTMLElement>(null);
  const json = way === "frame" ? embed.data?.json : undefined;
  const [packed, setPacked] = useState<{ json: string; fragment: string }>();
  useEffect(() => {
    let isWanted = true;
    if (json) void packData(json).then((fragment) => isWanted && setPacked({ json, fragment }));
    return () => {
      isWanted = false;
    };
  }, [json]);
  const fragment = json === undefined ? "" : packed?.json === json ? packed.fragment : null;
  const isTooLong = (fragment?.length ?? 0) > LONGEST_FRAGMENT;
  const snippet = fragment === null || isTooLong ? "" : SNIPPETS[way](embed, look, fragment);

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
    if (!(await downloadFromSite(scriptOf(embed)))) showToast(t.notDownloaded);
  }

  return (
    <>
      <Choice<Way>
        legend={t.way}
        options={WAYS.map((value) => ({ value, label: t.ways[value] }))}
        value={way}
        onChange={(way) => choose({ way })}
      />
      <p>
        {SINGLE_FILE && way === "ownCopy"
          ? t.scriptIsElsewhere(scriptOf(embed))
          : json
            ? t.aboutSnapshot
            : t.about[way]}
      </p>
      {isTooLong && <Problem>{t.tooLargeForFrame}</Problem>}
      <div class="row">
        <button type="button" class="button primary" disabled={!snippet} onClick={copy}>
          <Copy /> {t.copy}
        </button>
        {!SINGLE_FILE && (
          <button type="button" class="button" onClick={downloadScript}>
            <Download /> {t.download}
          </button>
        )}
      </div>
      <pre dir="ltr">
        <code ref={code}>{snippet}</code>
      </pre>
    </>
  );
}
