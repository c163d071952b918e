import { appRules } from "../app-rules/load.ts";
import { href } from "../route.ts";

/** The whole address of a link, from the JSON of what it carries. */
export async function addressOf(json: string): Promise<string> {
  const { writeLink } = await appRules();
  return new URL(href("open", writeLink(json)), location.href).href;
}
