import { Flame, PawPrint, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { Picture } from "../board/cards/card-face.tsx";
import { useHistory } from "../match/history.ts";
import { matchStory } from "../match/rules.ts";
import { animalName, describeEvent, listAnimals } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";

export function Story({ match: { id, saved, position } }: { match: LiveMatch }): VNode {
  const t = words(tableText);
  const { moves, survivors, decisive, best } = useMemo(() => matchStory(saved), [saved]);
  const history = useHistory();
  const streak = history?.counting.at(-1)?.entry.id === id ? history.streak : 0;
  return (
    <ul class="table-story plain-list">
      {survivors.length > 0 && moves > 0 && (
        <li>
          <PawPrint />
          <p>
            <b>{t.wonIn(moves)}</b> {t.standing(listAnimals(survivors.map((species) => ({ species }))))}
          </p>
        </li>
      )}
      {decisive && (
        <li>
          <Swords />
          <p>
            <b>{t.decisive(decisive.index - position.drafts + 1)}</b> {describeEvent(decisive, saved, "brief")}
          </p>
        </li>
      )}
      {best && (
        <li>
          <Picture species={best.species} />
          <p>
            <b>{t.bestAnimal}</b> {t.deeds(animalName(best.species), best.damage, best.kills)}
          </p>
        </li>
      )}
      {streak > 1 && (
        <li>
          <Flame />
          <b>{t.streak(streak)}</b>
        </li>
      )}
    </ul>
  );
}
