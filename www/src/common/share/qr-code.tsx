import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { words } from "../language/language.ts";
import { shareText } from "./words.ts";

/** The bytes that the largest code holds. */
const CAPACITY = 2953;

/** Black on white whatever the theme, as cameras expect. */
export function QrCode({ address }: { address: string }): VNode {
  const t = words(shareText);
  const code = useMemo(() => address.length <= CAPACITY && encode(address, { ecc: "L", border: 4 }), [address]);
  if (!code) return <p class="offer">{t.tooLongForCode}</p>;
  const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t.code}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
