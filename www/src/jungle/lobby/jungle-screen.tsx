import { Bot, CalendarDays, CircleQuestionMark, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDate, today, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import type { ScreenProps } from "../../common/route.ts";
import { go, href, redirect } from "../../common/route.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { RulesDialog } from "../board/rules-dialog.tsx";
import { rulesText } from "../board/rules-words.ts";
import { resultLabel, SEATS } from "../match/players.ts";
import type { Seat } from "../match/rules.ts";
import { againstComputer, betweenFriends, chosenDeal, dealMatch } from "../match/saved-match.ts";
import { chosenExhaustion, chosenLevel, chosenNames, chosenTeams, NAME_LENGTH, options } from "../match/settings.ts";
import { jungleText } from "../match/words.ts";
import { type PastMatch, PastMatches, PlayerRecord, useHistory } from "./history.tsx";
import { Fan, LevelChoice } from "./parts.tsx";
import { lobbyText } from "./words.ts";

export function JungleScreen({ path: [rival] }: ScreenProps): VNode {
  return rival === "computer" || rival === "friend" ? <Dealing key={rival} rival={rival} /> : <Lobby />;
}

function Dealing({ rival }: { rival: "computer" | "friend" }): VNode {
  useEffect(() => redirect(dealMatch(chosenDeal(), rival === "computer" ? againstComputer() : betweenFriends())), []);
  return <Loading />;
}

function Lobby(): VNode {
  const t = words(lobbyText);
  const history = useHistory();
  const [showsRules, setShowsRules] = useState(false);
  const rules = { teams: useObservable(chosenTeams), exhaustion: useObservable(chosenExhaustion) };
  const { teams, exhaustions, defaultRules } = options();
  const [opensOptions, setOpensOptions] = useState(
    rules.teams !== defaultRules.teams || rules.exhaustion !== defaultRules.exhaustion,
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
          <a class="button primary" href={href("jungle", "computer")}>
            {t.deal}
          </a>
        </section>
        <section class="panel stack table-way">
          <h2>
            <Users /> {t.friend}
          </h2>
          <p class="muted small">{t.friendHelp}</p>
          <div class="table-pair">
            {SEATS.map((seat) => (
              <NameField key={seat} seat={seat} />
            ))}
          </div>
          <a class="button" href={href("jungle", "friend")}>
            {t.deal}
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
            <DealOfTheDay matches={history.matches} />
            <PlayerRecord {...history} />
            <PastMatches {...history} />
          </>
        )}
      </div>
      {showsRules && <RulesDialog rules={rules} onClose={() => setShowsRules(false)} />}
    </Screen>
  );
}

function NameField({ seat }: { seat: Seat }): VNode {
  const name = useObservable(chosenNames[seat]);
  return (
    <label class="field">
      <span>{words(jungleText).player(seat + 1)}</span>
      <input
        dir="auto"
        maxLength={NAME_LENGTH}
        value={name}
        onInput={(event) => chosenNames[seat].set(event.currentTarget.value)}
      />
    </label>
  );
}

/** Always under the default rules, so that it is the same match for everyone. */
function DealOfTheDay({ matches }: { matches: readonly PastMatch[] }): VNode {
  const t = words(lobbyText);
  const level = useObservable(chosenLevel);
  const daily = today();
  const tried = matches.find(({ saved }) => saved.daily === daily && saved.computer?.level === level);
  const deal = (): void => go(dealMatch({ from: "day", day: daily }, againstComputer()));
  return (
    <section class="panel stack table-way table-daily">
      <h2>
        <CalendarDays /> {t.daily} <small class="muted">{formatDate(daily)}</small>
      </h2>
      <p class="muted small">{t.dailyHelp}</p>
      {tried?.finished && <b>{resultLabel(tried)}</b>}
      {tried && !tried.finished ? (
        <a class="button" href={href("match", tried.entry.id)}>
          {t.carryOn}
        </a>
      ) : (
        <button type="button" class="button" onClick={deal}>
          {t.playDaily(words(jungleText).levels[level])}
        </button>
      )}
    </section>
  );
}
