// Five characters for four bytes. Base64's four for three would put the single file over its budget.

/** From `(` on, without the `<` that could end a script element. */
const DIGITS = Array.from({ length: 86 }, (_, place) => String.fromCharCode(40 + place)).filter((it) => it !== "<");
const WEIGHTS = [85 ** 4, 85 ** 3, 85 ** 2, 85, 1];

/** The first word is the number of bytes. */
export function toBase85(bytes: Uint8Array): string {
  const words = new Uint32Array(1 + Math.ceil(bytes.length / 4));
  words[0] = bytes.length;
  new Uint8Array(words.buffer, 4).set(bytes);
  return Array.from(words, (word) => WEIGHTS.map((it) => DIGITS[Math.floor(word / it) % 85]).join("")).join("");
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const values = new Map(DIGITS.map((digit, value) => [digit, value]));
  const words = new Uint32Array(text.length / 5).map((_, word) =>
    WEIGHTS.reduce((sum, weight, place) => sum + weight * (values.get(text.charAt(5 * word + place)) ?? 0), 0),
  );
  return new Uint8Array(words.buffer, 4, words[0]);
}
