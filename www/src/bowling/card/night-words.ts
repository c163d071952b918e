import * as named from "../../../../js/night/names.ts";
import { words } from "../../common/language/language.ts";

export { nightText } from "../../../../js/night/names.ts";

function inPageLanguage<Given extends unknown[], Text>(say: (t: named.NightWords, ...given: Given) => Text) {
  return (...given: Given): Text => say(words(named.nightText), ...given);
}

export const bowlerName = inPageLanguage(named.bowlerName);
export const teamName = inPageLanguage(named.teamName);
export const sayState = inPageLanguage(named.sayState);
export const sayRules = inPageLanguage(named.sayRules);
export const gameName = inPageLanguage((t, game: number) => t.game(game + 1));
