// A binary as printable ASCII that compresses nearly as well as the binary does. Base64 would cost a
// third more after gzip, since it spreads each byte over its neighbours and so hides the repeats.
//
// The text starts with all 256 bytes in hexadecimal, commonest first. After that each byte is
// written by its rank in that list: as one character if it is common, and otherwise as two.

const BYTES = 256;
const FIRST_CHARACTER = 40;
const CHARACTERS = 87;
const COMMON = 85;

export function binaryToText(binary: Uint8Array): string {
  const counts = new Array<number>(BYTES).fill(0);
  for (const byte of binary) counts[byte] = (counts[byte] ?? 0) + 1;
  const ranked = [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const spellings = counts.map((_, byte) => spell(ranked.indexOf(byte)));
  const header = ranked.map((byte) => byte.toString(16).padStart(2, "0"));
  return [...header, ...Array.from(binary, (byte) => spellings[byte])].join("");
}

function spell(rank: number): string {
  const rare = rank - COMMON;
  const digits = rare < 0 ? [rank] : [COMMON + Math.floor(rare / CHARACTERS), rare % CHARACTERS];
  return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
}

export function textToBinary(text: string): Uint8Array<ArrayBuffer> {
  const ranked = Array.from({ length: BYTES }, (_, rank) => Number.parseInt(text.slice(2 * rank, 2 * rank + 2), 16));
  const binary = new Uint8Array(text.length);
  let length = 0;
  for (let place = 2 * BYTES; place < text.length; place++) {
    let rank = text.charCodeAt(place) - FIRST_CHARACTER;
    if (rank >= COMMON) rank = COMMON + (rank - COMMON) * CHARACTERS + text.charCodeAt(++place) - FIRST_CHARACTER;
    binary[length++] = ranked[rank] ?? 0;
  }
  return binary.subarray(0, length);
}
