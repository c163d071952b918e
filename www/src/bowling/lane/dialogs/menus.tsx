import {
  AppWindow,
  ArrowRightLeft,
  Check,
  CircleHelp,
  ClipboardPaste,
  Code,
  Hash,
  History,
  Image,
  ListPlus,
  LogIn,
  LogOut,
  MapPin,
  Percent,
  Plus,
  ScrollText,
  Share2,
  Tv,
} from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import { reportOfCard } from "../../../../../js/night/report.ts";
import { nightRecap, type Part } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { go, href } from "../../../common/route.ts";
import { Menu, type MenuItem } from "../../../common/ui/menu.tsx";
import { showToast } from "../../../common/ui/toast.tsx";
import { gameName } from "../../card/night-words.ts";
import { savePicture } from "../../recap/picture.ts";
import { reportWording } from "../../recap/wording.ts";
import { recapText } from "../../recap/words.ts";
import { showsOdds } from "../remembered.ts";
import { finishNight, nextGame } from "../series.ts";
import type { OpenNight } from "../use-night.ts";
import { laneText } from "../words.ts";
import { sayRefusal } from "./form.tsx";
import type { Opened } from "./index.tsx";
import { changeLineUp, formOf, holderName, placeIn, usualScope } from "./line-up-scope.ts";
import { laneDialogText } from "./words.ts";

interface Props {
  night: OpenNight;
  open(opened: Opened): void;
  onClose(): void;
}

export function NightMenu({ night, open, onClose }: Props): VNode {
  const [t, lane] = [words(laneDialogText), words(laneText)];
  const { id, view } = night;
  const hasRoomForTwo = matchMedia("(min-width: 48rem) and (min-height: 30rem)").matches;
  const hasOdds = view.lines.length > 1 && view.teams.length < 2;

  // Another screen can find a night only once it has been saved.
  const board = (show: (address: string) => void) => (): void => {
    if (!view.hasBegun) void night.save(night);
    show(href("board", id));
  };

  const items: MenuItem[] = [
    view.hasBegun && [<ListPlus />, lane.nextGame, () => nextGame(night)],
    view.hasBegun && [<ScrollText />, t.recap, () => go(href("recap", id))],
    view.hasBegun && [<Code />, words(recapText).embed, () => go(href("embed", "night", id))],
    [<Tv />, t.scoreboard, board(go)],
    hasRoomForTwo && [<AppWindow />, t.secondWindow, board((address) => window.open(address, "board", "popup"))],
    hasOdds && [<Percent />, showsOdds.get() ? t.hideOdds : t.showOdds, () => showsOdds.set(!showsOdds.get())],
    [<MapPin />, t.details, () => open({ dialog: "details" })],
    [<ClipboardPaste />, t.paste, () => open({ dialog: "paste", line: night.up ?? 0, text: "" })],
    [<CircleHelp />, lane.marks, () => open({ dialog: "marks" })],
    [<History />, t.history, () => go(href("history"))],
    [<Plus />, t.newNight, () => go(href("lane"))],
    [<Check />, t.finishNight, () => finishNight(night)],
  ];
  return <Menu title={gameName(view.game)} items={items} onClose={onClose} />;
}

export function CardMenu({ night, line, open, onClose }: Props & { line: number }): VNode {
  const t = words(laneDialogText);
  const { record, view } = night;
  const name = isolate(holderName(view, line));
  const { card = null, state = "out", bowler = null, team = null, finishedBy = null } = view.lines[line] ?? {};
  const scope = usualScope(view);
  const form = formOf(night, scope);
  const place = placeIn(form, view, line);
  const part = form.lineUp.bowlers[place]?.part;
  const waitsForOthers = !view.isOver && view.games.at(-1) === view.game && finishedBy === null;
  const hasMoreToBowl = scope === null || state === "bowling" || waitsForOthers;
  const canLeave = part === "bowling" && view.names.length > 1 && (scope === null || state === "bowling");

  function setPart(part: Part, message: string): void {
    const bowlers = form.lineUp.bowlers.map((listed, index) => (index === place ? { ...listed, part } : listed));
    try {
      changeLineUp(night, scope, { ...form.lineUp, bowlers }, message);
    } catch (error) {
      showToast(sayRefusal(error));
    }
  }
  const picture = (): void =>
    savePicture(reportOfCard(nightRecap(JSON.stringify(record)), reportWording(), view.game, bowler, team));

  const items: MenuItem[] = [
    [<ClipboardPaste />, t.paste, () => open({ dialog: "paste", line, text: "" })],
    [<Hash />, t.enterTotal, () => open({ dialog: "totals", lines: [line] })],
    card !== null && [<Share2 />, t.shareCard, () => open({ dialog: "share", line })],
    card !== null && card.scorecard.balls.length > 0 && [<Image />, t.savePicture, picture],
    view.lines.length > 1 &&
      hasMoreToBowl &&
      (part === "bowling" || part === "absent") && [
        <ArrowRightLeft />,
        t.substitute,
        () => open({ dialog: "substitute", line }),
      ],
    (part === "out" || part === "absent") && [
      <LogIn />,
      scope === null ? t.joinNext : t.join,
      () => setPart("bowling", t.joined(name)),
    ],
    canLeave && [<LogOut />, scope === null ? t.leaveNext : t.leave, () => setPart("out", t.hasLeft(name))],
  ];
  return <Menu title={name} items={items} onClose={onClose} />;
}
