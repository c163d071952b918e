import { Star, UserPen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HistoryCatalogue } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { Select } from "../../common/ui/select.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { chosenMe } from "../card/me.ts";
import { BowlerDialog } from "./dialogs/bowler-dialog.tsx";
import { isChosenMe, meAmong } from "./me.ts";
import { withChosen } from "./view.ts";
import { bowlerName } from "./wording.ts";
import { historyText } from "./words.ts";

interface Props {
  catalogue: HistoryCatalogue;
  asked: string | null;
  show(bowler: string | null): void;
}

export function BowlerFilter({ catalogue, asked, show }: Props): VNode {
  const t = words(historyText);
  const [renaming, setRenaming] = useState<{ name: string; isMe: boolean } | null>(null);
  useObservable(chosenMe);
  const me = meAmong(catalogue);
  const { names, chosen } = withChosen(catalogue.bowlers, asked);
  const isAlone = names.length === 1;
  const bowler = isAlone ? (names[0] ?? null) : chosen;
  const isKnown = bowler !== null && catalogue.bowlers.includes(bowler);
  const everyone = isAlone ? [] : [[null, t.everyone] as const];

  function toggleMe(name: string): void {
    chosenMe.set(name === me ? false : name);
    showToast(name === me ? t.opensOnEveryone : t.opensOn(bowlerName(name)));
  }

  return (
    <div class="history-who">
      <Select<string | null>
        label={t.bowler}
        value={bowler}
        options={[...everyone, ...names.map((name) => [name, bowlerName(name)] as const)]}
        onChange={show}
      />
      {isKnown && !isAlone && (
        <IconButton name="me" label={t.thisIsMe} pressed={bowler === me} onClick={() => toggleMe(bowler)}>
          <Star />
        </IconButton>
      )}
      {isKnown && (
        <IconButton
          name="rename"
          label={t.renameOrMerge}
          onClick={() => setRenaming({ name: bowler, isMe: isChosenMe(bowler) })}
        >
          <UserPen />
        </IconButton>
      )}
      {!isAlone && (bowler !== null || me !== null) && (
        <button type="button" class="button history-switch" onClick={() => show(bowler === null ? me : null)}>
          {bowler === null ? t.me : t.all}
        </button>
      )}
      {renaming !== null && (
        <BowlerDialog
          name={renaming.name}
          bowlers={catalogue.bowlers}
          onRenamed={(name) => {
            if (renaming.isMe) chosenMe.set(name);
            if (asked !== null) show(name);
          }}
          onClose={() => setRenaming(null)}
        />
      )}
    </div>
  );
}

function IconButton(props: {
  name: string;
  label: string;
  pressed?: boolean;
  onClick(): void;
  children: VNode;
}): VNode {
  const { name, label, pressed, onClick, children } = props;
  return (
    <button
      type="button"
      class={`icon-button history-${name}`}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
