import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { useObservable } from "../../../common/observable.ts";
import { href, redirect } from "../../../common/route.ts";
import { isSame } from "../../../common/storage/entry.ts";
import { controlText } from "../../../common/ui/control-words.ts";
import { moveToBin, sayNotStored } from "../../../common/ui/recovery.tsx";
import { SeasonForm, TextField } from "../fields.tsx";
import { attempt } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import { RulesFields } from "../setup/rules-fields.tsx";
import { rulesText } from "../setup/words.ts";
import type { TabProps } from "../use-season.ts";
import { leagueText } from "../words.ts";
import { ChangedResults } from "./changed-results.tsx";
import { type RulesDraft, rulesDrafts, withDraft } from "./rules-draft.ts";
import { manageText } from "./words.ts";

export function RulesTab({ season, sheet }: TabProps): VNode {
  const t = words(manageText);
  const draft = useObservable(rulesDrafts)[season.id];
  const setDraft = (next: RulesDraft | null): void => rulesDrafts.put(season.id, next);
  const [name, rules] = [draft?.name ?? sheet.name, withDraft(sheet.rules, draft)];
  const setRules = (next: typeof rules): void => {
    const keys = Object.keys({ ...rules, ...next }) as (keyof typeof rules)[];
    const changed = keys.filter((key) => !isSame(next[key] ?? null, sheet.rules[key] ?? null));
    const isBack = changed.length === 0 && name === sheet.name;
    setDraft(isBack ? null : { ...draft, rules: Object.fromEntries(changed.map((key) => [key, next[key] ?? null])) });
  };
  const edited = useMemo(
    () => attempt(() => seasonEditor().apply(season.text, { setRules: { name, rules } })).value,
    [season, draft],
  );
  const remove = (): unknown => moveToBin(season.id, t.deleted).then(() => redirect(href("season")), sayNotStored);
  return (
    <>
      <div class="panel">
        <SeasonForm
          onSave={() => season.change({ setRules: { name, rules } }, words(leagueText).saved)}
          others={[Boolean(draft) && [words(controlText).discard, () => setDraft(null)]]}
          onDone={() => setDraft(null)}
        >
          <TextField label={words(rulesText).name} value={name} onChange={(name) => setDraft({ ...draft, name })} />
          <RulesFields saved={edited} rules={rules} onChange={setRules} />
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
