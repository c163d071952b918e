import type { Rules } from "../../../../js/bowling.ts";
import type { Language } from "../../../../js/catalogue.ts";
import { scorecardText } from "../../../../js/element/words.ts";

export const SCRIPT_FILE = "scorecard.min.js";

/** Room for the card at any width, with a frame's sum beneath it. */
const FRAME_HEIGHT = { shown: 190, editable: 330 };

export interface CardSettings {
  game: string;
  bowler: string;
  handicap: string;
  scoring: Rules["scoring"];
  noTap: Rules["noTap"];
  theme: "light" | "dark" | "auto";
  lang: Language;
  editable: boolean;
}

/** The attributes that differ from the element's defaults. */
function attributesOf(settings: CardSettings): [name: string, value: string][] {
  const { game, bowler, handicap, scoring, noTap, theme, lang, editable } = settings;
  const given = Object.entries({ game, bowler, handicap, scoring, "no-tap": noTap, theme, lang })
    .map(([name, value]): [string, string] => [name, String(value ?? "").trim()])
    .filter(([, value]) => value !== "");
  return editable ? [...given, ["editable", ""]] : given;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

export function elementSnippet(settings: CardSettings): string {
  const attributes = attributesOf(settings).map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name));
  const fallback = [settings.bowler.trim(), settings.game.trim()].filter(Boolean).join(": ");
  return `<bowling-scorecard ${attributes.join(" ")}>${escaped(fallback)}</bowling-scorecard>`;
}

export function scriptSnippet(settings: CardSettings, script: string): string {
  return `<script src="${escaped(script)}" defer></script>\n${elementSnippet(settings)}`;
}

export function frameSnippet(settings: CardSettings, page: string): string {
  const address = `${page}?${new URLSearchParams(attributesOf(settings))}`;
  const height = settings.editable ? FRAME_HEIGHT.editable : FRAME_HEIGHT.shown;
  const size = `width="640" height="${height}" style="max-width: 100%; border: 0"`;
  return `<iframe src="${escaped(address)}" title="${scorecardText[settings.lang].scorecard}" ${size}></iframe>`;
}
