import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../../common/language/language.ts";
import { useObservable } from "../../../common/observable.ts";
import { href, redirect } from "../../../common/route.ts";
import { moveToBin } from "../../../common/storage/bin.ts";
import { controlText } from "../../../common/ui/control-words.ts";
import { offerToPutBack, sayNotStored } from "../../../common/ui/recovery.tsx";
import { SeasonForm, TextField } from "../fields.tsx";
import { RulesFields } from "../setup/rules-fields.tsx";
import { rulesText } from "../setup/words.ts";
import type { TabProps } from "../use-season.ts";
import { leagueText } from "../words.ts";
import { ChangedResults } from "./changed-results.tsx";
import { type RulesDraft, rulesDrafts } from "./rules-draft.ts";
import { manageText } from "./words.ts";

export function RulesTab({ season, sheet }: TabProps): VNode {
  const t = words(manageText);
  const draft = useObservable(rulesDrafts)[season.id];
  const setDraft = (next: RulesDraft | null): void => rulesDrafts.set({ ...rulesDrafts.get(), [season.id]: next });
  const { name, rules } = draft ?? sheet;
  const remove = (): unknown =>
    moveToBin([season.entry]).then(() => {
      redirect(href("season"));
      offerToPutBack(t.deleted, [season.id]);
    }, sayNotStored);
  return (
    <>
      <div class="panel">
        <SeasonForm
          onSave={() => season.change({ setRules: { name, rules } }, words(leagueText).saved)}
          others={[Boolean(draft) && [words(controlText).discard, () => setDraft(null)]]}
          onDone={() => setDraft(null)}
        >
          <TextField label={words(rulesText).name} value={name} onChange={(name) => setDraft({ name, rules })} />
          <RulesFields rules={rules} onChange={(rules) => setDraft({ name, rules })} />
          <p class="muted small">{t.rulesHelp}</p>
          <ChangedResults season={season} command={draft ? { setRules: { name, rules } } : null} />
        </SeasonForm>
      </div>
      <div class="row">
        <button type="button" class="button danger" onClick={remove}>
          <Trash2 /> {t.delete}
        </button>
      </div>
    </>
  );
}
