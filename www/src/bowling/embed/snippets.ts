import type { Language } from "../../../../js/catalogue.ts";
import { scorecardText } from "../../../../js/element/words.ts";
import { readableAccent } from "./accent.ts";
import { frameText } from "./frame-data.ts";

/** What every element is set up with. */
export interface Look {
  theme: "light" | "dark" | "auto";
  lang: Language;
  /** As `#rrggbb`, or null for the standard one. */
  colour: string | null;
}

/** An element as its owner has set it up. */
export interface Embed {
  tag: string;
  /** The package's entry point, which also names the script. */
  entry: "scorecard" | "club";
  /** Those that are empty, null or false are left out. */
  attributes: Record<string, string | number | boolean | null | undefined>;
  /** Markup for where the script does not run. */
  fallback: string;
  frameHeight: number;
  /** What an iframe holds in its address, if that is a night or a season. */
  data?: { show: "night" | "season"; json: string };
}

export function accentStyle({ colour }: Look): string {
  return colour === null ? "" : `--bowling-accent: ${readableAccent(colour)}`;
}

function given(attributes: Embed["attributes"]): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]): [string, string][] => {
    const text = typeof value === "boolean" ? "" : String(value ?? "").trim();
    return text !== "" || value === true ? [[name, text]] : [];
  });
}

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** JSON stays readable between single quotes. */
function quoted(text: string): string {
  const value = escaped(text);
  return text.startsWith("{") ? `'${value.replaceAll("'", "&#39;")}'` : `"${value.replaceAll('"', "&quot;")}"`;
}

export function elementSnippet({ tag, attributes, fallback }: Embed, look: Look): string {
  const all = given({ ...attributes, theme: look.theme, lang: look.lang, style: accentStyle(look) });
  return `<${tag} ${all.map(([name, value]) => (value ? `${name}=${quoted(value)}` : name)).join(" ")}>${fallback}</${tag}>`;
}

export function scriptSnippet(embed: Embed, look: Look, script: string): string {
  return `<script src=${quoted(script)} defer></script>\n${elementSnippet(embed, look)}`;
}

/** `fragment` is the packed `data`, if there is any. */
export function frameSnippet(
  { attributes, frameHeight, data }: Embed,
  look: Look,
  page: string,
  fragment = "",
): string {
  const { theme, lang, colour } = look;
  // A frame is see-through only while it has its page's colour scheme, and hears of the system's only if that allows both.
  const scheme = theme === "auto" ? "light dark" : "light";
  const query = given({
    ...{ ...(data ? { show: data.show, hide: attributes.hide } : attributes), name: null, theme, lang },
    ...{ accent: colour && readableAccent(colour), "color-scheme": scheme },
  });
  const size = `width="640" height="${frameHeight}" style="max-width: 100%; border: 0; color-scheme: ${scheme}"`;
  const address = quoted(`${page}?${new URLSearchParams(query)}${fragment && `#${fragment}`}`);
  const title = data ? frameText[lang][data.show] : scorecardText[lang].scorecard;
  return `<iframe src=${address} title="${title}" ${size}></iframe>`;
}
