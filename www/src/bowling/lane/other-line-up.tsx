import { User, Users } from "lucide-preact";
import type { VNode } from "preact";
import { catalogue } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import { viewNight } from "../card/rules.ts";
import { isAlone, lastNight, otherNight, tonight } from "./remembered.ts";
import type { OpenNight } from "./use-night.ts";

const otherLineUpText = catalogue(
  { alone: "Bowl alone", together: "Last group's line-up" },
  { alone: "بازی تک‌نفره", together: "ترکیب گروه قبلی" },
);

/** Before a first ball, one tap goes from the group to bowling alone, or back. */
export function OtherLineUp({ night: { view, change } }: { night: OpenNight }): VNode {
  const t = words(otherLineUpText);
  const wantsAlone = view.lines.length > 1;
  const label = wantsAlone ? t.alone : t.together;

  async function swap(): Promise<void> {
    const fits = [lastNight.get(), otherNight.get()].find(({ record }) => record && isAlone(record) === wantsAlone);
    const record = await tonight(fits ?? {});
    change({ record, view: viewNight(record, 0) }, label);
  }

  return (
    <button type="button" class="button small lane-other screen-only" onClick={swap}>
      {wantsAlone ? <User /> : <Users />} {label}
    </button>
  );
}
