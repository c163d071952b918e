import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { loadEntry } from "../../common/storage/store.ts";
import { journeyText } from "../journey/words.ts";
import { useJourney } from "../learn/progress.ts";
import { inviteAgain, type Level, type Rival, type SavedMatch } from "../match/rules.ts";
import { againstComputer, awayId, dealMatch, holdMatch } from "../match/saved-match.ts";
import { areStrong, chosenLevel, options } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";

/** The ways on from a result, as buttons for a grid of two columns. */
export function NextMatch({ match, youWon }: { match: LiveMatch; youWon: boolean }): VNode {
  const t = words(tableText);
  const { saved, away } = match;
  const { names, computer, shared } = saved;
  const { setup } = saved.record;
  if (computer?.rival) return <NextRival rival={computer.rival} youWon={youWon} />;
  if (away) {
    return (
      <button type="button" class="button primary table-wide" onClick={() => rematchByLink(saved, away.rematchId)}>
        {t.rematch}
      </button>
    );
  }

  const { levels } = options();
  const nextLevel = computer && youWon && !saved.daily ? levels[levels.indexOf(computer.level) + 1] : undefined;
  const rematch = (): void =>
    go(dealMatch({ from: "rematch", setup }, { names, computer, areStrong: areStrong.get() }));
  const swapSides = (): void => go(dealMatch({ from: "return", setup }, { names, computer, shared }));
  const moveUp = (level: Level): void => {
    chosenLevel.set(level);
    go(dealMatch({ from: "rematch", setup }, againstComputer(level)));
  };
  return (
    <>
      <button type="button" class={`button table-offer ${saved.daily ? "" : "primary"}`} onClick={rematch}>
        {t.rematch} <small>{t.rematchHelp}</small>
      </button>
      <button type="button" class="button table-offer" onClick={swapSides}>
        {t.swapSides} <small>{match.isEven ? t.otherSeatHelp : t.swapFirstHelp}</small>
      </button>
      {nextLevel && (
        <button type="button" class="button table-wide" onClick={() => moveUp(nextLevel)}>
          {t.nextLevel(words(jungleText).levels[nextLevel])}
        </button>
      )}
    </>
  );
}

/** Either friend may have begun it already. */
async function rematchByLink(saved: SavedMatch, id: string): Promise<void> {
  const begun = await loadEntry(awayId(id)).catch(() => null);
  go(
    begun?.state === "live" ? href("match", begun.id) : holdMatch(inviteAgain(saved, areStrong.get(), Boolean(begun))),
  );
}

function NextRival({ rival, youWon }: { rival: Rival; youWon: boolean }): VNode {
  const t = words(journeyText);
  const { stops } = useJourney() ?? { stops: [] };
  const next = youWon ? stops[stops.findIndex((stop) => stop.rival === rival) + 1]?.rival : rival;
  return (
    <>
      {next && (
        <a class="button primary table-wide" href={href("jungle", "journey", next)}>
          {youWon ? t.onTo(t.rivals[next].name) : t.again}
        </a>
      )}
      <a class={`button table-wide ${next ? "" : "primary"}`} href={href("jungle", "journey")}>
        {t.title}
      </a>
    </>
  );
}
