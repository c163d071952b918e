import "./dialogs.css";
import type { VNode } from "preact";
import { ShareDialog } from "../../../common/share/share-dialog.tsx";
import type { OpenNight } from "../use-night.ts";
import { HelpDialog } from "./help.tsx";
import { LineUpDialog } from "./line-up.tsx";
import { CardMenu, NightMenu } from "./menus.tsx";
import { PasteDialog, TotalDialog } from "./whole-game.tsx";

export type Opened =
  | { dialog: "line-up" | "marks" | "night" }
  | { dialog: "card" | "share" | "total"; bowler: number }
  | { dialog: "paste"; bowler: number; text: string };

export interface DialogProps {
  night: OpenNight;
  opened: Opened;
  open(opened: Opened | null): void;
}

export function LaneDialog({ night, opened, open }: DialogProps): VNode {
  const common = { night, onClose: () => open(null) };
  switch (opened.dialog) {
    case "line-up":
      return <LineUpDialog {...common} />;
    case "marks":
      return <HelpDialog onClose={common.onClose} />;
    case "night":
      return <NightMenu {...common} open={open} />;
    case "card":
      return <CardMenu {...common} bowler={opened.bowler} open={open} />;
    case "paste":
      return <PasteDialog {...common} bowler={opened.bowler} pasted={opened.text} />;
    case "total":
      return <TotalDialog {...common} bowler={opened.bowler} />;
    case "share": {
      const { lineUp, bowlers } = night.view;
      const { name = "", handicap = 0 } = lineUp.bowlers[opened.bowler] ?? {};
      const balls = bowlers[opened.bowler]?.card?.balls ?? [];
      const scorecard = { bowler: name, handicap, rules: lineUp.rules, balls };
      return <ShareDialog link={{ scorecard }} onClose={common.onClose} />;
    }
  }
}
