import "./lane.css";
import { EllipsisVertical, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { href, redirect, waysBack } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { useWakeLock } from "../../common/ui/use-wake-lock.ts";
import { gameName } from "../card/night-words.ts";
import { Dock } from "./dock.tsx";
import type { NightProps } from "./followed-night.tsx";
import { Sheet } from "./sheet.tsx";
import { useControls } from "./use-controls.tsx";
import { useNight } from "./use-night.ts";
import { laneText } from "./words.ts";

export function Lane(props: NightProps): VNode {
  const t = words(laneText);
  const night = useNight(props, (game) => {
    const address = href("lane", props.id, game + 1);
    if (location.hash !== address) redirect(address);
  });
  const { dialog, ...controls } = useControls(night);
  const { open } = controls;
  useWakeLock(night.up !== null);

  const actions = useMemo(
    () => (
      <>
        <button type="button" class="button quiet lane-line-up" onClick={() => open({ dialog: "line-up" })}>
          <Users /> {t.bowlers}
        </button>
        <button
          type="button"
          class="icon-button lane-more"
          aria-label={t.more}
          onClick={() => open({ dialog: "night" })}
        >
          <EllipsisVertical />
        </button>
      </>
    ),
    [t],
  );
  return (
    <Screen title={gameName(night.view.game)} up={waysBack.get(props.id)} actions={actions} class="lane">
      <Sheet {...controls} />
      <Dock {...controls} />
      {dialog}
    </Screen>
  );
}
