import {
  Check,
  CircleHelp,
  ClipboardPaste,
  Hash,
  History,
  Image,
  ListPlus,
  LogIn,
  LogOut,
  Plus,
  Printer,
  Share2,
} from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import { words } from "../../../common/language/language.ts";
import { go, href } from "../../../common/route.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { type Part, setLineUp } from "../../card/rules.ts";
import { savePicture } from "../picture.ts";
import { finishNight, nextGame } from "../series.ts";
import { bowlerName } from "../speech.ts";
import type { OpenNight } from "../use-night.ts";
import { laneText } from "../words.ts";
import type { Opened } from "./index.tsx";
import { laneDialogText } from "./words.ts";

interface Props {
  night: OpenNight;
  open(opened: Opened): void;
  onClose(): void;
}

type Item = [icon: VNode, label: string, run: () => void];

export function NightMenu({ night, open, onClose }: Props): VNode {
  const [t, lane] = [words(laneDialogText), words(laneText)];
  const { view } = night;
  const items: Item[] = [
    [<ListPlus />, lane.nextGame, () => nextGame(night)],
    // The dialog has to be gone before the page is printed.
    [<Printer />, t.print, () => setTimeout(print)],
    [<Image />, t.savePicture, () => savePicture(view, [...view.bowlers.keys()])],
    [<CircleHelp />, lane.marks, () => open({ dialog: "marks" })],
    [<History />, t.history, () => go(href("history"))],
    [<Plus />, t.newNight, () => go(href("lane"))],
    [<Check />, t.finishNight, () => finishNight(night)],
  ];
  return <Menu title={lane.game(view.game + 1)} items={items} onClose={onClose} />;
}

export function CardMenu({ night, bowler, open, onClose }: Props & { bowler: number }): VNode {
  const [t, lane] = [words(laneDialogText), words(laneText)];
  const { record, view } = night;
  const name = isolate(bowlerName(view, bowler));
  const card = view.bowlers[bowler]?.card;

  function recast(part: Part, news: string): void {
    const bowlers = view.lineUp.bowlers.map((listed, place) => (place === bowler ? { ...listed, part } : listed));
    night.change(setLineUp(record, view.game, { ...view.lineUp, bowlers }), news);
  }

  const items: Item[] = [
    [<ClipboardPaste />, lane.paste, () => open({ dialog: "paste", bowler, text: "" })],
    [<Hash />, t.enterTotal, () => open({ dialog: "total", bowler })],
  ];
  if (card) {
    items.push(
      [<Share2 />, t.shareCard, () => open({ dialog: "share", bowler })],
      [<Image />, t.savePicture, () => savePicture(view, [bowler])],
    );
  }
  if (view.lineUp.bowlers[bowler]?.part !== "bowling") {
    items.push([<LogIn />, t.join, () => recast("bowling", t.joined(name))]);
  } else if (card?.inPlay && view.bowlers.length > 1) {
    items.push([<LogOut />, t.leave, () => recast("out", t.hasLeft(name))]);
  }
  return <Menu title={name} items={items} onClose={onClose} />;
}

function Menu({ title, items, onClose }: { title: string; items: Item[]; onClose(): void }): VNode {
  const choose = (run: () => void): void => {
    onClose();
    run();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="lane-menu">
        {items.map(([icon, label, run]) => (
          <button key={label} type="button" class="button quiet" onClick={() => choose(run)}>
            {icon} {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
