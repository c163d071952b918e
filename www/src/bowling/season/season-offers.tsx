import type { VNode } from "preact";
import { withAppRules } from "../../common/app-rules/load.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { useLazy } from "../../common/ui/use-lazy.ts";
import type { OfferProps } from "./night-offer.tsx";

/** Offers a night to each season that it may belong to. Without a season, nothing more is loaded. */
export function SeasonOffers(props: Omit<OfferProps, "id">): VNode {
  const entries = useEntries("season") ?? [];
  const code = useLazy(() => withAppRules(import("./night-offer.tsx")), entries.length > 0);
  return <>{code && entries.map(({ id }) => <code.NightOffer key={id} id={id} {...props} />)}</>;
}
