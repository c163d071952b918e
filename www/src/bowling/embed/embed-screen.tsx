import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { writeNight } from "../../common/app-rules/rules.ts";
import { language, words } from "../../common/language/language.ts";
import { href, redirect, type ScreenProps } from "../../common/route.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, UnreadableEntry } from "../../common/ui/states.tsx";
import { attempt } from "../season/problems.ts";
import { seasonEditor } from "../season/season-editor.ts";
import { useSeason } from "../season/use-season.ts";
import { CardSetup } from "./card-setup.tsx";
import type { LookProps } from "./embed-editor.tsx";
import { NightSetup } from "./night-setup.tsx";
import { SeasonSetup } from "./season-setup.tsx";
import type { Look } from "./snippets.ts";
import { useSettings } from "./use-settings.ts";
import { embedText } from "./words.ts";
import "./embed.css";

const SETUPS = { card: CardSetup, night: NightSetup, season: SeasonSetup };
const SUBJECTS = Object.keys(SETUPS) as (keyof typeof SETUPS)[];

/** `#/embed`, `#/embed/<subject>`, and `#/embed/<subject>/<id>` for a stored night or season. */
export function EmbedScreen({ path: [chosen, id] }: ScreenProps): VNode {
  const t = words(embedText);
  const [look, onLook] = useSettings<Look>("look", { theme: "light", lang: language(), colour: null });
  if (chosen === "night" && id) return <StoredNight key={id} id={id} look={look} onLook={onLook} />;
  if (chosen === "season" && id) return <StoredSeason key={id} id={id} look={look} onLook={onLook} />;

  const subject = SUBJECTS.find((known) => known === chosen) ?? "card";
  const Setup = SETUPS[subject];
  return (
    <Screen title={t.title}>
      <p class="muted">{t.introduction}</p>
      <Choice
        legend={t.subject}
        options={SUBJECTS.map((value) => ({ value, label: t.subjects[value] }))}
        value={subject}
        onChange={(subject) => redirect(href("embed", subject))}
      />
      <Setup look={look} onLook={onLook} />
    </Screen>
  );
}

function StoredNight({ id, ...look }: LookProps & { id: string }): VNode {
  const { entry } = useEntry("night", id);
  const { night, error } = useMemo(() => {
    try {
      return typeof entry === "string" ? { error: entry } : { night: writeNight(JSON.stringify(entry.data)) };
    } catch (error) {
      return { error };
    }
  }, [entry]);

  if (!night) return entry === "loading" ? <Loading /> : <UnreadableEntry error={error} />;
  return (
    <Screen title={words(embedText).nightTitle} up={href("lane", id)}>
      <NightSetup {...look} night={night} />
    </Screen>
  );
}

function StoredSeason({ id, ...look }: LookProps & { id: string }): VNode {
  const season = useSeason(id);
  const own = useMemo(
    () => typeof season !== "string" && attempt(() => seasonEditor().file(season.text)).value,
    [season],
  );
  if (!own) return season === "loading" ? <Loading /> : <UnreadableEntry error={season} />;
  return (
    <Screen title={words(embedText).seasonTitle} up={href("season", id, "publish")}>
      <SeasonSetup {...look} own={own} />
    </Screen>
  );
}
