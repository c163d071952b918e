import { reportText, type Wording } from "../../../../js/night/words.ts";
import { locale, words } from "../../common/language/language.ts";

export function reportWording(): Wording {
  return { t: words(reportText), locale: locale() };
}
