import "./home.css";
import { Code, Languages, ListOrdered, Settings, Trophy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { withAppRules } from "../../common/app-rules/load.ts";
import { chosenLanguage, language, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href } from "../../common/route.ts";
import { countEntries, loadEntry } from "../../common/storage/store.ts";
import { useStored } from "../../common/storage/use-entry.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { appText } from "../../common/ui/words.ts";
import { loadTableRules } from "../../jungle/match/load.ts";
import { IphoneAdvice, UpdateOffer } from "../offline/offers.tsx";
import { worksOffline } from "../offline/releases.ts";
import { MyLeagues } from "./my-leagues.tsx";
import { BowlingScene, JungleScene } from "./scenes.tsx";
import { UnfinishedGames } from "./unfinished-games.tsx";
import { homeText } from "./words.ts";

export function HomeScreen(): VNode {
  const t = words(homeText);
  const back = useLazy(
    () => withAppRules(import("./welcome-back.tsx")),
    useStored(() => countEntries().catch(() => 0)),
  );
  const streak = useLazy(
    () => loadTableRules().then(() => import("./streak.tsx")),
    useStored(() => loadEntry("puzzles").catch(() => null)),
  );
  const actions = (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={t.switchLanguage}
        onClick={() => chosenLanguage.set(language() === "fa" ? "en" : "fa")}
      >
        <Languages /> {t.otherLanguage}
      </button>
      <a class="icon-button" href={href("settings")} aria-label={t.settings}>
        <Settings />
      </a>
    </>
  );
  return (
    <Screen title={words(appText).name} up={null} actions={actions} class="home">
      <UpdateOffer />
      <UnfinishedGames />
      <MyLeagues />
      <div class="home-games">
        <GameCard name={t.bowling} pitch={t.bowlingPitch} scene={<BowlingScene />} own={back && <back.BowlerForm />}>
          <a class="button primary" href={href("lane")}>
            {t.scoreGame}
          </a>
          <a class="button" href={href("history")}>
            {t.history}
          </a>
          <a class="button" href={href("learn")}>
            {t.learn}
          </a>
        </GameCard>
        <GameCard name={t.jungle} pitch={t.junglePitch} scene={<JungleScene />} own={streak && <streak.Streak />}>
          <a class="button primary" href={href("jungle", "computer")}>
            {t.playComputer}
          </a>
          <a class="button" href={href("jungle", "journey")}>
            {t.journey}
          </a>
          <a class="button" href={href("puzzle", "daily")}>
            {t.dailyPuzzle}
          </a>
          <a class="button" href={href("jungle", "daily")}>
            {t.dailyDeal}
          </a>
          <a class="button" href={href("jungle", "friend")}>
            {t.playFriend}
          </a>
          <a class="button" href={href("jungle")}>
            {t.moreMatches}
          </a>
        </GameCard>
      </div>
      <div class="home-tools">
        <Tool
          icon={<ListOrdered />}
          name={t.league}
          pitch={back ? <back.KeptLeagues otherwise={t.leaguePitch} /> : t.leaguePitch}
          href={href("season")}
        />
        <Tool icon={<Trophy />} name={t.tournament} pitch={t.tournamentPitch} href={href("tournament")} />
        <Tool icon={<Code />} name={t.embed} pitch={t.embedPitch} href={href("embed")} />
      </div>
      <IphoneAdvice />
      <p class="home-foot muted small">
        {t.promise} {useObservable(worksOffline) && t.worksOffline}
      </p>
    </Screen>
  );
}

function GameCard(props: {
  name: string;
  pitch: string;
  scene: VNode;
  own: VNode | null;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="home-game">
      <div class="home-top">
        {props.scene}
        {props.own}
      </div>
      <h2>{props.name}</h2>
      <p class="muted">{props.pitch}</p>
      <div class="home-ways">{props.children}</div>
    </section>
  );
}

function Tool(props: { icon: VNode; name: string; pitch: ComponentChildren; href: string }): VNode {
  return (
    <a class="home-tool" href={props.href}>
      {props.icon}
      <strong>{props.name}</strong> <span class="muted small">{props.pitch}</span>
    </a>
  );
}
