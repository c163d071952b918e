// The script of embed.html, which shows the card that its address describes. It touches no storage.
import { withoutDirectionControls } from "../../../../js/catalogue.ts";
import { scorecardText } from "../../../../js/element/words.ts";
import { query, showElement } from "./frame-page.ts";

const ATTRIBUTES = ["game", "total", "bowler", "handicap", "scoring", "no-tap", "editable"];

const card = document.createElement("bowling-scorecard");
card.textContent = [withoutDirectionControls(query.get("bowler") ?? ""), query.get("game") || query.get("total")]
  .filter(Boolean)
  .join(": ");
showElement(card, ATTRIBUTES, (language) => scorecardText[language].scorecard);
