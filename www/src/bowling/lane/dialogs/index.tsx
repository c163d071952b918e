import "./dialogs.css";
import type { VNode } from "preact";
import { ShareDialog } from "../../../common/share/share-dialog.tsx";
import type { OpenNight } from "../use-night.ts";
import { DetailsDialog } from "./details.tsx";
import { HelpDialog } from "./help.tsx";
import { LineUpDialog } from "./line-up.tsx";
import { CardMenu, NightMenu } from "./menus.tsx";
import { SubstituteDialog } from "./substitute.tsx";
import { PasteDialog, TotalsDialog } from "./whole-game.tsx";

export type Opened =
  | { dialog: "details" | "line-up" | "marks" | "night" }
  | { dialog: "card" | "share" | "substitute"; line: number }
  | { dialog: "totals"; lines: number[] }
  | { dialog: "paste"; line: number; text: string };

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
    case "details":
      return <DetailsDialog {...common} />;
    case "marks":
      return <HelpDialog onClose={common.onClose} />;
    case "night":
      return <NightMenu {...common} open={open} />;
    case "card":
      return <CardMenu {...common} line={opened.line} open={open} />;
    case "substitute":
      return <SubstituteDialog {...common} line={opened.line} />;
    case "paste":
      return <PasteDialog {...common} line={opened.line} pasted={opened.text} />;
    case "totals":
      return <TotalsDialog {...common} lines={opened.lines} />;
    case "share": {
      const { names, teams, lines, rules } = night.view;
      const { bowler = null, team, card, totals } = lines[opened.line] ?? {};
      const name = bowler === null ? teams.find((side) => side.team === team)?.name : names[bowler];
      const balls = card?.scorecard.balls ?? [];
      const scorecard = { bowler: name ?? "", handicap: Math.max(0, totals?.handicap ?? 0), rules, balls };
      return <ShareDialog link={{ scorecard }} onClose={common.onClose} />;
    }
  }
}
