import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BowlingHistory, type Link, type NightRecord, nightRecap, tournamentOf } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { href, type ScreenProps, waysBack } from "../../common/route.ts";
import { loadedRecords } from "../../common/storage/memory.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, UnreadableEntry } from "../../common/ui/states.tsx";
import { useArchive } from "../history/use-archive.ts";
import { NightReport } from "./night-report.tsx";
import { TournamentNotice } from "./tournament-notice.tsx";
import { recapText } from "./words.ts";

/** `#/recap/<id>` */
export function RecapScreen({ path: [id = ""] }: ScreenProps): VNode {
  const t = words(recapText);
  const { entry } = useEntry("night", id);
  const opened = useMemo(() => {
    if (typeof entry === "string") return { error: entry };
    try {
      return { record: entry.data as NightRecord, recap: nightRecap(JSON.stringify(entry.data)) };
    } catch (error) {
      return { error };
    }
  }, [entry]);

  const archive = useArchive();
  const highlights = useMemo(() => {
    const history = archive === "unread" ? new BowlingHistory() : archive?.history;
    return opened.record && history?.highlights(id, JSON.stringify(opened.record));
  }, [opened, archive]);

  if (!opened.recap) return entry === "loading" ? <Loading /> : <UnreadableEntry error={opened.error} />;
  if (!highlights) return <Loading />;
  const link = (): Link => {
    const record = typeof entry === "string" ? undefined : loadedRecords()?.shared(entry.id);
    return record === undefined ? { night: opened.record } : { record };
  };
  const [tournament] = tournamentOf(id) ?? [];
  return (
    <Screen title={t.recap} up={waysBack.get(id)} class="recap">
      {tournament && <TournamentNotice id={tournament} link={link} />}
      <NightReport link={link} recap={opened.recap} highlights={highlights}>
        {opened.recap.games.length > 0 && (
          <a class="button" href={href("embed", "night", id)}>
            {t.embed}
          </a>
        )}
        <a class={opened.recap.isDecided ? "button" : "button primary"} href={href("lane", id)}>
          {opened.recap.isDecided ? t.toLane : t.carryOn}
        </a>
      </NightReport>
    </Screen>
  );
}
