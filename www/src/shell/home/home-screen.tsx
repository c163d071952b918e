import "./home.css";
import { Code, Languages, Settings } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { chosenLanguage, language, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { appText } from "../../common/ui/words.ts";
import { IphoneAdvice, UpdateOffer } from "../offline/offers.tsx";
import { worksOffline } from "../offline/releases.ts";
import { MyLeagues } from "./my-leagues.tsx";
import { BowlingScene, JungleScene } from "./scenes.tsx";
import { UnfinishedGames } from "./unfinished-games.tsx";
import { homeText } from "./words.ts";

export function HomeScreen(): VNode {
  const t = words(homeText);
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
        <GameCard name={t.bowling} pitch={t.bowlingPitch} scene={<BowlingScene />}>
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
        <GameCard name={t.jungle} pitch={t.junglePitch} scene={<JungleScene />}>
          <a class="button primary" href={href("jungle", "computer")}>
            {t.playComputer}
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
      <IphoneAdvice />
      <div class="home-foot">
        <p class="muted small">
          {t.promise} {useObservable(worksOffline) && t.worksOffline}
        </p>
        <a class="button quiet small" href={href("season")}>
          {t.league}
        </a>
        <a class="button quiet small" href={href("embed")}>
          <Code /> {t.embed}
        </a>
      </div>
    </Screen>
  );
}

function GameCard(props: { name: string; pitch: string; scene: VNode; children: ComponentChildren }): VNode {
  return (
    <section class="home-game">
      {props.scene}
      <h2>{props.name}</h2>
      <p class="muted">{props.pitch}</p>
      <div class="home-ways">{props.children}</div>
    </section>
  );
}
