// The script of embed-club.html, which shows the night or the season that its address holds. It touches no storage.
import { languageOf } from "../../../../js/catalogue.ts";
import { frameText, unpackData } from "./frame-data.ts";
import { query, showElement } from "./frame-page.ts";

const subject = query.get("show") === "night" ? "night" : "season";
const element = document.createElement(subject === "night" ? "bowling-sheet" : "bowling-standings");
showElement(element, [], (language) => frameText[language][subject]);

const show = (): unknown =>
  unpackData(location.hash.slice(1)).then(
    (json) => element.setAttribute(subject, json),
    () => {
      element.removeAttribute(subject);
      element.textContent = frameText[languageOf(document.documentElement.lang) ?? "en"].damaged;
    },
  );
show();
addEventListener("hashchange", show);
