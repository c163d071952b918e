import "./lane.css";
import { EllipsisVertical, Users } from "lucide-preact";
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import type { FollowedEntry } from "../../common/storage/use-entry.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { appText } from "../../common/ui/words.ts";
import type { NightRecord, NightView } from "../card/rules.ts";
import type { DialogProps, Opened } from "./dialogs/index.tsx";
import { Dock } from "./dock.tsx";
import { Sheet } from "./sheet.tsx";
import { useKeyboard } from "./use-keyboard.ts";
import { useNight } from "./use-night.ts";
import { useScoring } from "./use-scoring.ts";
import { useWakeLock } from "./use-wake-lock.ts";
import { laneText } from "./words.ts";

interface Props {
  id: string;
  record: NightRecord;
  view: NightView;
  save: FollowedEntry["save"];
}

export function Lane({ id, record, view, save }: Props): VNode {
  const t = words(laneText);
  const night = useNight(id, record, view, save);
  const scoring = useScoring(night);
  const [opened, open] = useState<Opened | null>(null);
  const Dialogs = useDialogs(opened !== null, () => open(null));
  const upNext = scoring.coming?.bowler ?? 0;
  useKeyboard(night, scoring, (text) => open({ dialog: "paste", bowler: upNext, text }), opened === null);
  useWakeLock(view.turn !== null);

  const actions = (
    <>
      <button type="button" class="button quiet lane-line-up" onClick={() => open({ dialog: "line-up" })}>
        <Users /> {t.bowlers}
      </button>
      <button type="button" class="icon-button lane-more" aria-label={t.more} onClick={() => open({ dialog: "night" })}>
        <EllipsisVertical />
      </button>
    </>
  );
  return (
    <Screen title={t.game(view.game + 1)} actions={actions} class="lane">
      <Sheet night={night} scoring={scoring} open={open} />
      <Dock night={night} scoring={scoring} />
      {opened && Dialogs && <Dialogs night={night} opened={opened} open={open} />}
    </Screen>
  );
}

/** No dialog is needed for a first ball, so they load when one is first opened. */
function useDialogs(wanted: boolean, onFailure: () => void): ComponentType<DialogProps> | undefined {
  const [loaded, setLoaded] = useState<{ LaneDialog: ComponentType<DialogProps> } | null>(null);
  useEffect(() => {
    if (!wanted) return;
    import("./dialogs/index.tsx").then(setLoaded, () => {
      showToast(words(appText).notLoaded);
      onFailure();
    });
  }, [wanted]);
  return loaded?.LaneDialog;
}
