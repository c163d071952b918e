import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BowlingHistory, type Link, type NightRecord, nightIn, nightRecap } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { shareText } from "../../common/share/words.ts";
import { keepFromLink } from "../../common/storage/store.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { NightReport } from "./night-report.tsx";
import { recapText } from "./words.ts";

interface Props {
  link: Extract<Link, { night: unknown } | { record: unknown }>;
  /** `keep` stores the night, unless it is here already, and gives its id. */
  offers(night: NightRecord, keep: () => Promise<string>): VNode;
}

export function SharedNightScreen({ link, offers }: Props): VNode {
  const t = words(recapText);
  const night = useMemo(() => ("night" in link ? link.night : nightIn(link.record)), [link]);
  // Its bowlers may only be namesakes of those in the history here.
  const highlights = useMemo(() => new BowlingHistory().highlights("", JSON.stringify(night)), [night]);

  const keep = (): Promise<string> =>
    keepFromLink(
      "record" in link
        ? { keepShared: link.record }
        : { keepUnnamed: { kind: "night", data: night, link: JSON.stringify(night) } },
    );
  return (
    <Screen title={t.sharedNight} class="recap">
      {offers(night, keep)}
      <NightReport link={() => link} recap={nightRecap(JSON.stringify(night))} highlights={highlights}>
        <button type="button" class="button primary" onClick={async () => go(href("recap", await keep()))}>
          {words(shareText).keep}
        </button>
        <p class="muted small">{t.nothingStored}</p>
      </NightReport>
    </Screen>
  );
}
