// A night or a season in the fragment of an iframe's address: its JSON, deflated, in base64.

import { catalogue } from "../../../../js/catalogue.ts";

/** In characters. It bounds what the fragment can inflate to. */
export const LONGEST_FRAGMENT = 100_000;

export const frameText = catalogue(
  {
    night: "Bowling scores",
    season: "League standings",
    damaged: "The address of these scores is cut off. Copy all of the code again.",
  },
  { night: "نتیجه‌های بولینگ", season: "جدول لیگ", damaged: "نشانی این نتیجه‌ها ناقص است. همهٔ کد را دوباره کپی کنید." },
);

export async function packData(json: string): Promise<string> {
  const packed = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate")));
  return btoa(Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

export async function unpackData(fragment: string): Promise<string> {
  const bytes = Uint8Array.from(atob(decodeURIComponent(fragment.slice(0, LONGEST_FRAGMENT))), (byte) =>
    byte.charCodeAt(0),
  );
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}
