// Drawing a picture in stripes, from the top down, in either direction of writing.

export type Context = CanvasRenderingContext2D;
/** A stripe across the picture. */
export type Band = [height: number, draw?: (context: Context) => void];

/** The side of a ball's box. A card is two boxes wide for each frame, and one more for the tenth. */
export const BOX = 32;
export const WIDTH = 21 * BOX;
// A picture is for sending on, so it keeps its colours whatever the theme.
export const INKS = {
  ink: "#1e2723",
  soft: "#555e58",
  line: "#857c6a",
  best: "#146349",
  bad: "#b02a22",
  light: "#f6f1e7",
  gold: "#ffd666",
};
export const FILLS = { paper: "#fffdf8", won: "#ffefbf", teams: ["#d9eee2", "#deeafb"] };

export function heightOf(bands: Band[]): number {
  return bands.reduce((sum, [band]) => sum + band, 0);
}

export function fontOf(font: string): string {
  return `${font} ${getComputedStyle(document.body).fontFamily}`;
}

/** A distance from the side where lines of text begin. */
export function along(context: Context, distance: number): number {
  return context.direction === "rtl" ? WIDTH - distance : distance;
}

export function fill(context: Context, colour: string, left: number, width: number, height: number): void {
  context.fillStyle = colour;
  context.fillRect(left, 0, width, height);
}

interface Style {
  font: string;
  ink?: string;
  align?: CanvasTextAlign;
  room?: number;
}

export function write(context: Context, text: string, x: number, y: number, style: Style): void {
  context.font = fontOf(style.font);
  context.fillStyle = style.ink ?? INKS.ink;
  context.textAlign = style.align ?? "center";
  context.textBaseline = "middle";
  context.fillText(text, x, y, style.room ?? WIDTH);
}
