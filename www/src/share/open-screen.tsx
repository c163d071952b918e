import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { href } from "../app/route.ts";
import type { ScreenProps } from "../app/screens.ts";
import { SharedDeal, SharedMatch } from "../table/shared.tsx";
import { appText } from "../text/app.ts";
import { words } from "../text/language.ts";
import { recordProblem, shareText } from "../text/share.ts";
import { Screen } from "../ui/screen.tsx";
import { Problem } from "../ui/states.tsx";
import { type Link, readLink } from "./records.ts";
import { SharedCardScreen } from "./shared-card-screen.tsx";

/** Shows what a link carries. Nothing is stored until the person chooses to keep it. */
export function OpenScreen({ path }: ScreenProps): VNode {
  const text = path.join("/");
  const link = useMemo((): Link | { error: unknown } => {
    try {
      return readLink(text);
    } catch (error) {
      return { error };
    }
  }, [text]);

  if ("scorecard" in link) return <SharedCardScreen key={text} card={link.scorecard} />;
  if ("deal" in link) return <SharedDeal key={text} {...link.deal} />;
  if ("match" in link) return <SharedMatch key={text} {...link.match} />;
  return (
    <Screen title={words(shareText).badLink} class="narrow">
      <Problem>{recordProblem(link.error)}</Problem>
      <a class="button" href={href()}>
        {words(appText).home}
      </a>
    </Screen>
  );
}
