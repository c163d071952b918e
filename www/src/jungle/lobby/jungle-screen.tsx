import { Bot, CircleQuestionMark, Send, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import type { ScreenProps } from "../../common/route.ts";
import { href, redirect } from "../../common/route.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { awayText } from "../away/words.ts";
import { RulesDialog } from "../board/rules-dialog.tsx";
import { rulesText } from "../board/rules-words.ts";
import { DealingToday, DealOfTheDay } from "../daily/deal.tsx";
import { JourneyPanel, JourneyScreen } from "../journey/journey-screen.tsx";
import { Lesson } from "../learn/lesson.tsx";
import { PuzzleOfTheDay } from "../learn/puzzle-list.tsx";
import { learnText } from "../learn/words.ts";
import { useHistory } from "../match/history.ts";
import { SEATS } from "../match/players.ts";
import { inviteFriend } from "../match/rules.ts";
import {
  againstComputer,
  betweenFriends,
  chosenDeal,
  chosenLength,
  chosenSetup,
  dealMatch,
  holdMatch,
} from "../match/saved-match.ts";
import {
  areStrong,
  chosenExhaustion,
  chosenNames,
  chosenTable,
  chosenTeams,
  dealsEvenly,
  knowsRules,
  options,
  ownName,
} from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import { jungleText } from "../match/words.ts";
import { PastMatches, PlayerRecord } from "./history.tsx";
import { Fan, LevelChoice, NameField } from "./parts.tsx";
import { lobbyText } from "./words.ts";

const DEALS = new Map<string, (isFirstMatch: boolean) => string>([
  ["computer", (isFirstMatch) => dealMatch(chosenDeal(isFirstMatch ? 0 : undefined), againstComputer())],
  ["friend", () => dealMatch(chosenDeal(), betweenFriends())],
  ["invite", () => holdMatch(inviteFriend(chosenSetup(), dealsEvenly.get(), areStrong.get(), ownName.get().trim()))],
]);

export function JungleScreen({ path: [way = "", ...rest] }: ScreenProps): VNode {
  if (way === "daily") return <DealingToday />;
  if (way === "lesson") return <Lesson onDone={() => leaveLesson(rest)} />;
  if (way === "journey") return <JourneyScreen wanted={rest[0]} />;
  const deal = DEALS.get(way);
  return deal ? <Dealing key={way} deal={deal} /> : <Lobby />;
}

function leaveLesson(to: readonly string[]): void {
  knowsRules.set(true);
  redirect(to.length > 0 ? href(...to) : href("jungle"));
}

function Dealing({ deal }: { deal(isFirstMatch: boolean): string }): VNode {
  const history = useHistory();
  const hasPlayed = history?.matches.some(({ saved }) => saved.computer && !saved.computer.rival);
  useEffect(() => void (history && redirect(deal(!hasPlayed))), [history === null]);
  return <Loading />;
}

function Lobby(): VNode {
  const t = words(lobbyText);
  const history = useHistory();
  const [showsRules, setShowsRules] = useState(false);
  const rules = { teams: useObservable(chosenTeams), exhaustion: useObservable(chosenExhaustion) };
  const [table, isEven, isStrong] = [useObservable(chosenTable), useObservable(dealsEvenly), useObservable(areStrong)];
  const { tables, teams, exhaustions, defaultRules } = options();
  const [opensOptions, setOpensOptions] = useState(
    !isEven || isStrong || rules.teams !== defaultRules.teams || rules.exhaustion !== defaultRules.exhaustion,
  );
  const help = (
    <button type="button" class="button quiet" data-opens="rules" onClick={() => setShowsRules(true)}>
      <CircleQuestionMark /> {words(rulesText).title}
    </button>
  );

  return (
    <Screen title={words(jungleText).title} class="table-lobby" actions={help}>
      <div class="stack">
        <section class="panel stack table-way">
          <Fan species={["elephant", "bear", "lion", "tiger", "vulture"]} />
          <h2>
            <Bot /> {t.computer}
          </h2>
          <LevelChoice />
          <Choice
            legend={t.table}
            options={tables.map(({ table }) => ({ value: table, label: t.tables[table] }))}
            value={table}
            onChange={chosenTable.set}
          />
          <p class="muted small">{t.tableHelp[table]}</p>
          <a class="button primary" href={href("jungle", "computer")}>
            {t.deal}
          </a>
        </section>
        <JourneyPanel />
        <section class="panel stack table-way">
          <h2>
            <Users /> {t.friend}
          </h2>
          <p class="muted small">{t.friendHelp}</p>
          <div class="table-pair">
            {SEATS.map((seat) => (
              <NameField key={seat} name={chosenNames[seat]} label={words(jungleText).player(seat + 1)} />
            ))}
          </div>
          <a class="button" href={href("jungle", "friend")}>
            {t.deal}
          </a>
        </section>
        <section class="panel stack table-way">
          <h2>
            <Send class="mirrors" /> {words(awayText).byLink}
          </h2>
          <p class="muted small">{words(awayText).byLinkHelp}</p>
          <NameField name={ownName} label={words(tableText).yourName} />
          <a class="button" href={href("jungle", "invite")}>
            {words(awayText).invite}
          </a>
        </section>
        <details
          class="panel table-options"
          open={opensOptions}
          onToggle={(event) => setOpensOptions(event.currentTarget.open)}
        >
          <summary>{t.options}</summary>
          <div class="stack">
            <Choice
              legend={t.deals}
              options={[true, false].map((value) => ({ value, label: value ? t.evenDeals : t.randomDeals }))}
              value={isEven}
              onChange={dealsEvenly.set}
            />
            <p class="muted small">{isEven ? t.evenHelp : t.randomHelp}</p>
            {isEven && (
              <label class="check">
                <input type="checkbox" checked={isStrong} onChange={() => areStrong.set(!isStrong)} /> {t.areStrong}
              </label>
            )}
            <Choice
              legend={t.teams}
              options={teams.map((value) => ({ value, label: t.teamOptions[value] }))}
              value={rules.teams}
              onChange={chosenTeams.set}
            />
            <Choice
              legend={t.exhaustion}
              options={exhaustions.map((value) => ({ value, label: t.exhaustionOptions[value] }))}
              value={rules.exhaustion}
              onChange={chosenExhaustion.set}
            />
            <p class="muted small">{words(rulesText).exhaustionRule[rules.exhaustion]}</p>
          </div>
        </details>
      </div>
      <div class="stack">
        {history === null ? (
          <Loading />
        ) : (
          <>
            <DealOfTheDay {...history} />
            <PuzzleOfTheDay>
              <a class="button" href={href("puzzle")}>
                {words(learnText).allPuzzles}
              </a>
            </PuzzleOfTheDay>
            <PlayerRecord {...history} />
            <PastMatches {...history} />
          </>
        )}
      </div>
      {showsRules && (
        <RulesDialog
          rules={chosenSetup().rules}
          animals={chosenLength().animals}
          onClose={() => setShowsRules(false)}
        />
      )}
    </Screen>
  );
}
