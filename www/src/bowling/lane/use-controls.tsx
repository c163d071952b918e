import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withAppRules } from "../../common/app-rules/load.ts";
import { words } from "../../common/language/language.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { appText } from "../../common/ui/words.ts";
import type { Opened } from "./dialogs/index.tsx";
import { useKeyboard } from "./use-keyboard.ts";
import type { OpenNight } from "./use-night.ts";
import { type Scoring, useScoring } from "./use-scoring.ts";

export interface Controls {
  night: OpenNight;
  scoring: Scoring;
  open(opened: Opened): void;
}

/** Scoring by key or by tap, and the open dialog. None is needed for a first ball, so they load when one is opened. */
export function useControls(night: OpenNight): Controls & { dialog: VNode | null } {
  const scoring = useScoring(night);
  const [opened, open] = useState<Opened | null>(null);
  const dialogs = useLazy(
    () => withAppRules(import("./dialogs/index.tsx")),
    opened !== null,
    () => {
      showToast(words(appText).notLoaded);
      open(null);
    },
  );
  useKeyboard(
    night,
    scoring,
    (text) => open({ dialog: "paste", line: scoring.coming?.line ?? 0, text }),
    opened === null,
  );
  const dialog = opened && dialogs && <dialogs.LaneDialog night={night} opened={opened} open={open} />;
  return { night, scoring, open, dialog };
}
