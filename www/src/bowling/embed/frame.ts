// The script of embed.html, which shows the card that its address describes. It touches no storage.
import { languageOf, withoutDirectionControls } from "../../../../js/catalogue.ts";
import { scorecardText } from "../../../../js/element/words.ts";

const ATTRIBUTES = ["game", "total", "bowler", "handicap", "scoring", "no-tap", "theme", "hide", "editable"];

const query = new URLSearchParams(location.search);
const card = document.createElement("bowling-scorecard");
card.setAttribute("theme", "auto");
for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value !== null) card.setAttribute(name, value);
}
card.textContent = [withoutDirectionControls(query.get("bowler") ?? ""), query.get("game") || query.get("total")]
  .filter(Boolean)
  .join(": ");
const accent = query.get("accent") ?? "";
if (CSS.supports("color", accent)) card.style.setProperty("--bowling-accent", accent);

// A browser paints a slab behind a frame whose colour scheme is not that of its `<iframe>`.
// A frame cannot tell a dark page from a plain one on a dark system, so the card's theme is the best hint.
const likelyScheme = query.get("theme") === "light" ? "light" : "light dark";
document.documentElement.style.colorScheme = query.get("color-scheme") ?? likelyScheme;

const language = languageOf(query.get("lang") ?? "") ?? "en";
document.documentElement.lang = language;
document.title = scorecardText[language].scorecard;
Object.assign(document.body.style, { margin: "0", fontFamily: "system-ui, sans-serif" });
document.body.append(card);
