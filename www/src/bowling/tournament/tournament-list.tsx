import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import type { TournamentSettings } from "../../common/app-rules/rules.ts";
import { formatDate, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { BinLink, ConflictNotice } from "../../common/ui/recovery.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { tournamentName, tournamentText } from "./words.ts";

export function TournamentList(): VNode {
  const t = words(tournamentText);
  const entries = useEntries("tournament");
  return (
    <Screen title={t.title} class="narrow">
      <p class="muted">{t.pitch}</p>
      <ConflictNotice count={entries?.reduce((sum, { conflicts }) => sum + conflicts, 0) ?? 0} />
      {entries === null && <Loading />}
      {entries?.map(({ id, data }) => {
        // One that is damaged is listed too, and says so when it is opened.
        const { settings, entrants }: { settings?: TournamentSettings; entrants?: unknown[] } = Object(data);
        return (
          <a key={id} class="panel season-listed" href={href("tournament", id)}>
            <b>
              <bdi>{tournamentName(settings?.name)}</bdi>
            </b>
            <span class="muted small">
              {[settings?.date && formatDate(settings.date), t.entrants(entrants?.length ?? 0)]
                .filter(Boolean)
                .join(" – ")}
            </span>
          </a>
        );
      })}
      <a class="button primary" href={href("tournament", "new")}>
        <Plus /> {t.create}
      </a>
      <BinLink />
    </Screen>
  );
}
