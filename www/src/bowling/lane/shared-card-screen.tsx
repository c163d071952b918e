import type { VNode } from "preact";
import type { SharedCard } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { go } from "../../common/route.ts";
import { shareText } from "../../common/share/words.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { appText } from "../../common/ui/words.ts";
import { viewGame } from "../card/rules.ts";
import { keepSharedCard } from "./shared-card.ts";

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
        short={rules.short}
      />
      <p class="muted">{t.chooseFrame}</p>
      <button
        type="button"
        class="button primary"
        onClick={() => keepSharedCard(card).then(go, () => showToast(words(appText).notLoaded))}
      >
        {viewGame(balls, rules).card.complete ? t.keep : t.carryOn}
      </button>
    </Screen>
  );
}
