import { appRules } from "../app-rules/load.ts";
import { words } from "../language/language.ts";
import { href } from "../route.ts";
import { shareText } from "./words.ts";

/** A file on this device has no address that another can open, and its path may hold the user's name. */
export const HAS_ADDRESS = /^https?:$/.test(location.protocol);

/** What to send, from the JSON of what a link carries: its address, or else the link and where to paste it. */
export async function addressOf(json: string): Promise<string> {
  const { writeLink } = await appRules();
  const link = href("open", writeLink(json));
  return HAS_ADDRESS ? location.origin + location.pathname + link : `${words(shareText).howToOpen} ${link}`;
}
