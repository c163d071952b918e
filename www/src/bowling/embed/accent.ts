type Rgb = readonly number[];

const LEAST_CONTRAST = 4.5;
/** What the accent is written on in each theme, as `js/element/host.css` has it, and the way to more contrast. */
const THEMES = [
  { paper: "#fffdf8", highlight: "#ffe9a8", away: "#000000" },
  { paper: "#1a2521", highlight: "#4a3b12", away: "#ffffff" },
];
const TINT = 0.14;

/** A club's colour as a value of `--bowling-accent`: in each theme, the nearest shade of it that can be read. */
export function readableAccent(colour: string): string {
  const shades = THEMES.map(({ paper, highlight, away }) => {
    const candidates = Array.from({ length: 51 }, (_, step) => mix(rgb(colour), rgb(away), step / 50));
    const isReadable = (shade: Rgb): boolean =>
      [rgb(highlight), mix(rgb(paper), shade, TINT)].every((ground) => contrast(shade, ground) >= LEAST_CONTRAST);
    return hex(candidates.find(isReadable) ?? rgb(away));
  });
  return `light-dark(${shades.join(", ")})`;
}

const rgb = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const hex = (colour: Rgb): string => `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((part, place) => Math.round(part + ((to[place] ?? 0) - part) * share));
}

/** As WCAG 2 defines it. */
function contrast(one: Rgb, other: Rgb): number {
  const linear = (part: number): number => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const luminances = [one, other].map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => sum + weight * linear((colour[place] ?? 0) / 255), 0.05),
  );
  return Math.max(...luminances) / Math.min(...luminances);
}
