import type { VNode } from "preact";
import { href } from "../../app/route.ts";
import { MarksKey } from "../../learn/marks-key.tsx";
import { laneText } from "../../text/lane.ts";
import { laneDialogText } from "../../text/lane-dialogs.ts";
import { words } from "../../text/language.ts";
import { Dialog } from "../../ui/dialog.tsx";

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
