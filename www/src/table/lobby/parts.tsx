import type { VNode } from "preact";
import { useObservable } from "../../app/observable.ts";
import { jungleText } from "../../text/jungle.ts";
import { words } from "../../text/language.ts";
import { lobbyText } from "../../text/table-lobby.ts";
import { Choice } from "../../ui/choice.tsx";
import { Picture } from "../cards/card-face.tsx";
import type { Species } from "../rules.ts";
import { chosenLevel, LEVELS } from "../settings.ts";
import "./lobby.css";

export function Fan({ species }: { species: readonly Species[] }): VNode {
  return (
    <div class="table-fan">
      {species.map((animal, place) => (
        <span key={animal} data-species={animal} style={{ "--place": place - (species.length - 1) / 2 }}>
          <Picture species={animal} />
        </span>
      ))}
    </div>
  );
}

export function LevelChoice(): VNode {
  const t = words(lobbyText);
  const level = useObservable(chosenLevel);
  const options = LEVELS.map((value) => ({ value, label: words(jungleText).levels[value] }));
  return (
    <>
      <Choice legend={t.level} options={options} value={level} onChange={chosenLevel.set} />
      <p class="muted small">{t.levelHelp[level]}</p>
    </>
  );
}
