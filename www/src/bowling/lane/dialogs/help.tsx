import type { VNode } from "preact";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { MarksKey } from "../../card/marks-key.tsx";
import { laneText } from "../words.ts";
import { laneDialogText } from "./words.ts";

export function HelpDialog({ onClose }: { onClose(): void }): VNode {
  const t = words(laneDialogText);
  return (
    <Dialog title={words(laneText).marks} onClose={onClose}>
      <MarksKey />
      <a class="button" href={href("learn")}>
        {t.learn}
      </a>
      <h3>{t.atTheLane}</h3>
      <ul class="lane-tips small muted">
        {t.tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </Dialog>
  );
}
