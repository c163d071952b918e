import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  newTournament,
  type TournamentSettings,
  type TournamentView,
  usualTournament,
  viewTournament,
} from "../../common/app-rules/rules.ts";
import { digits, today, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href, redirect } from "../../common/route.ts";
import { newEntry } from "../../common/storage/entry.ts";
import { localValues } from "../../common/storage/local-values.ts";
import { addEntry, askToPersist } from "../../common/storage/store.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Problem } from "../../common/ui/states.tsx";
import { attempt } from "../season/problems.ts";
import { explain } from "./problems.ts";
import { SettingsFields } from "./settings.tsx";
import { tournamentText } from "./words.ts";

/** The form outlasts a slip of Back, and a reload. */
const drafts = localValues<{ list: string; settings: TournamentSettings }>("tournament-form:");

export function SetupScreen(): VNode {
  const t = words(tournamentText);
  const draft = useObservable(drafts).new ?? { list: "", settings: { ...usualTournament(), date: today() } };
  const { list, settings } = draft;
  const [wasSent, setSent] = useState(false);
  const { value, problem } = useMemo(() => {
    const make = (): { data: unknown; view: TournamentView } => {
      const data = newTournament(JSON.stringify(settings), list);
      return { data, view: viewTournament(JSON.stringify(data), "[]") };
    };
    return attempt(make, explain);
  }, [JSON.stringify(draft), t]);

  function start(event: Event): void {
    event.preventDefault();
    setSent(true);
    if (!value) scrollTo(0, 0);
    if (!value || !drafts.get().new) return;
    const entry = newEntry("tournament", { data: value.data, resume: null });
    askToPersist(true);
    void addEntry(entry);
    drafts.put("new", null);
    redirect(href("tournament", entry.id, "lanes"));
  }

  return (
    <Screen title={t.create} up={href("tournament")} class="tournament">
      <form class="tournament-setup" onSubmit={start}>
        <div class="stack">
          <label class="field">
            <span>{t.labels.entrants}</span>
            <textarea
              rows={8}
              dir={list ? "auto" : undefined}
              spellcheck={false}
              placeholder={t.example}
              value={list}
              onInput={({ currentTarget }) => drafts.put("new", { settings, list: currentTarget.value })}
            />
          </label>
          {problem && (wasSent || list.trim().includes("\n")) && <Problem>{problem}</Problem>}
          <p class="muted small">{t.listHelp}</p>
          {value && <Preview view={value.view} />}
        </div>
        <div class="stack">
          <SettingsFields
            settings={settings}
            view={value?.view}
            onChange={(settings) => drafts.put("new", { list, settings })}
          />
          <button type="submit" class="button primary">
            {t.start}
          </button>
        </div>
      </form>
    </Screen>
  );
}

/** How the list was read. */
function Preview({ view: { entrants } }: { view: TournamentView }): VNode {
  const t = words(tournamentText);
  const columns = (["name", "average", "team", "division", "lane"] as const).filter((column) =>
    entrants.some((entrant) => entrant[column]),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="panel tournament-preview" tabIndex={0} aria-label={t.entrants(entrants.length)}>
      <table class="tournament-table">
        <caption>{t.entrants(entrants.length)}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{t.labels[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entrants.map((entrant) => (
            <tr key={entrant.id}>
              {columns.map((column) => (
                <td key={column}>
                  <bdi>{typeof entrant[column] === "number" ? digits(entrant[column]) : entrant[column]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
