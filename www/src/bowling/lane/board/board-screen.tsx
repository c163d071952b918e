import "../lane.css";
import "./board.css";
import { Calculator } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { words } from "../../../common/language/language.ts";
import { href, type ScreenProps } from "../../../common/route.ts";
import { FullScreenButton } from "../../../common/ui/full-screen.tsx";
import { Screen } from "../../../common/ui/screen.tsx";
import { useWakeLock } from "../../../common/ui/use-wake-lock.ts";
import { gameName } from "../../card/night-words.ts";
import { Dock } from "../dock.tsx";
import { FollowedNight, type NightProps } from "../followed-night.tsx";
import { Celebration } from "../outlook/celebration.tsx";
import { useOutlook } from "../outlook/use-outlook.ts";
import { useControls } from "../use-controls.tsx";
import { useNight } from "../use-night.ts";
import { Columns } from "./columns.tsx";
import { boardText } from "./words.ts";

/** `#/board/<id>`: the game that is being bowled, filling the screen. It follows any other window. */
export function BoardScreen({ path: [id = ""] }: ScreenProps): VNode {
  return <FollowedNight key={id} id={id} game={Number.NaN} Shown={Board} />;
}

function Board(props: NightProps): VNode {
  const t = words(boardText);
  const { id, view } = props;
  const { dialog, ...controls } = useControls(useNight(props));
  const [showsKeys, setShowsKeys] = useState(false);
  useWakeLock(!view.isFinished);

  const actions = (
    <>
      <button
        type="button"
        class="icon-button board-keys"
        aria-label={t.keys}
        aria-pressed={showsKeys}
        onClick={() => setShowsKeys(!showsKeys)}
      >
        <Calculator />
      </button>
      <FullScreenButton label={t.fullScreen} />
    </>
  );
  const title = [gameName(view.game), ...(view.label ? [isolate(view.label)] : [])].join(" · ");
  return (
    <Screen title={title} up={href("lane", id)} actions={actions} class="lane scoreboard">
      <Columns {...controls} takesTaps={showsKeys} />
      {showsKeys && <Dock {...controls} />}
      <Celebration view={view} outlook={useOutlook(props)} />
      {dialog}
    </Screen>
  );
}
