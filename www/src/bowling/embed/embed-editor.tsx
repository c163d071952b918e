import type { ComponentChildren, VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { SnippetPanel } from "./snippet-panel.tsx";
import { accentStyle, type Embed, type Look } from "./snippets.ts";
import { embedText } from "./words.ts";

const STANDARD_COLOUR = "#146349";

export interface LookProps {
  look: Look;
  onLook(changed: Partial<Look>): void;
}

interface Props extends LookProps {
  preview: VNode;
  /** Null while the element refuses what it is given. */
  embed: Embed | null;
  /** The element's own fields. */
  children: ComponentChildren;
}

/** An element on show, the fields that set it up, and the code to copy. */
export function EmbedEditor({ look, onLook, preview, embed, children }: Props): VNode {
  const t = words(embedText);
  return (
    <>
      <section
        class={`embed-preview embed-preview-${look.theme}`}
        aria-label={t.preview}
        tabIndex={preview.type === "bowling-scorecard" ? undefined : 0}
        style={accentStyle(look)}
      >
        {preview}
      </section>
      <div class="embed-columns">
        <section class="panel stack">
          <h2>{t.setUp}</h2>
          {children}
          <Choice<Look["theme"]>
            legend={t.theme}
            options={(["light", "dark", "auto"] as const).map((value) => ({ value, label: t.themes[value] }))}
            value={look.theme}
            onChange={(theme) => onLook({ theme })}
          />
          <div class="embed-colour">
            <label class="field">
              <span>{t.colour}</span>
              <input
                type="color"
                name="colour"
                value={look.colour ?? STANDARD_COLOUR}
                onInput={({ currentTarget }) => onLook({ colour: currentTarget.value })}
              />
            </label>
            <button type="button" class="button" onClick={() => onLook({ colour: null })}>
              {t.standardColour}
            </button>
          </div>
          <p class="muted small">{t.aboutColour}</p>
          <Choice<Look["lang"]>
            legend={t.language}
            options={[
              { value: "en", label: "English", lang: "en" },
              { value: "fa", label: "فارسی", lang: "fa" },
            ]}
            value={look.lang}
            onChange={(lang) => onLook({ lang })}
          />
        </section>
        <SnippetPanel embed={embed} look={look} />
      </div>
    </>
  );
}
