// The script of embed.html, which shows the card that its address describes. It touches no storage.
import { languageOf } from "../../../../js/catalogue.ts";
import { scorecardText } from "../../../../js/element/words.ts";

const ATTRIBUTES = ["game", "bowler", "handicap", "scoring", "no-tap", "theme", "hide", "editable"];

const query = new URLSearchParams(location.search);
const card = document.createElement("bowling-scorecard");
for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value !== null) card.setAttribute(name, value);
}
card.textContent = [query.get("bowler"), query.get("game")].filter(Boolean).join(": ");

const language = languageOf(query.get("lang") ?? "") ?? "en";
document.documentElement.lang = language;
document.title = scorecardText[language].scorecard;
Object.assign(document.body.style, { margin: "0", fontFamily: "system-ui, sans-serif" });
document.body.append(card);
