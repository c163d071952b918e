import "../../../js/scorecard.ts";
import type { VNode } from "preact";
import { score } from "../../../js/bowling.ts";
import { go } from "../app/route.ts";
import { keepSharedCard } from "../lane/shared-card.ts";
import { words } from "../text/language.ts";
import { shareText } from "../text/share.ts";
import { Screen } from "../ui/screen.tsx";
import type { SharedCard } from "./records.ts";

export function SharedCardScreen({ card }: { card: SharedCard }): VNode {
  const t = words(shareText);
  const { bowler, handicap, rules, balls } = card;
  return (
    <Screen title={t.sharedCard} class="narrow">
      <bowling-scorecard
        game={balls}
        bowler={bowler}
        handicap={handicap || undefined}
        scoring={rules.scoring ?? undefined}
        no-tap={rules.noTap ?? undefined}
      />
      <p class="muted">{t.chooseFrame}</p>
      <button type="button" class="button primary" onClick={async () => go(await keepSharedCard(card))}>
        {score(balls, rules).complete ? t.keep : t.carryOn}
      </button>
    </Screen>
  );
}
