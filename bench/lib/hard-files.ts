import { crc32, deflateRawSync } from "node:zlib";

const MOST_BYTES = 32_000_000;
const MOST_ROWS = 1_000_000;
const BALL_HEADINGS = Array.from({ length: 21 }, (_, ball) => `Roll${ball + 1}`).join();
const BALL_ROW = "Ana,2024-02-15,10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1\n";

const rows = (header: string, row: string, count: number): Uint8Array => Buffer.from(header + row.repeat(count));

/** A zip archive of one part. */
function zipped(name: string, content: Uint8Array): Uint8Array {
  const packed = deflateRawSync(content);
  const words = (...values: number[]): Buffer => Buffer.from(new Uint32Array(values).buffer);
  const DEFLATED = 8 << 16;
  const entry = Buffer.concat([
    Buffer.of(20, 0),
    words(DEFLATED, 0, crc32(content), packed.length, content.length, name.length),
  ]);
  const part = Buffer.concat([words(0x04034b50), entry, Buffer.from(name), packed]);
  const listed = Buffer.concat([words(0x02014b50), Buffer.of(20, 0), entry, Buffer.alloc(14), Buffer.from(name)]);
  return Buffer.concat([part, listed, words(0x06054b50, 0, 0x00010001, listed.length, part.length), Buffer.alloc(2)]);
}

/** Files at the limits, past them, and of shapes on which a careless reader takes quadratic time. */
export const HARD_FILES: Record<string, () => Uint8Array> = {
  "32 MB of ball columns": () =>
    rows(`Name,Date,${BALL_HEADINGS}\n`, BALL_ROW, Math.floor((MOST_BYTES - 200) / BALL_ROW.length)),
  "1,000,000 short rows": () => rows("Name,Date,Score\n", "Ana,2024-02-15,150\n", MOST_ROWS),
  "999,000 bad rows": () => rows("Name,Score\n", "Ana,999\n", MOST_ROWS - 1000),
  "4,000,000 rows": () => rows("Name,Score\n", "Ana,150\n", 4 * MOST_ROWS - 2),
  "16,000 Game headings": () => rows(`Name${",Game".repeat(16_000)}\n`, `Ana${",150".repeat(16_000)}\n`, 1),
  "a name of 300 kB of combining marks": () => Buffer.from(`Name,Score\na${"\u0301\u0316".repeat(75_000)},150\n`),
  "a workbook that unpacks to 100 MB": () => zipped("[Content_Types].xml", new Uint8Array(100_000_000)),
};
