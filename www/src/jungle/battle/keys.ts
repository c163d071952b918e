import type { Seat } from "../match/rules.ts";

/** By `event.code`, so that they work on any layout. Each presses the button with that `data-command`. */
const COMMANDS: Record<string, string> = {
  KeyA: "attack",
  KeyR: "restore",
  KeyH: "hint",
  KeyU: "undo",
  Escape: "clear",
};
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The table's shortcuts. They act only while the focus is on the table. */
export function pressKey(event: KeyboardEvent, table: HTMLElement, mover: Seat): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [command, arrow] = [COMMANDS[event.code], ARROWS[event.code]];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];

  if (command && !event.repeat) {
    document.querySelector<HTMLElement>(`[data-command="${command}"]`)?.click();
  } else if (digit !== undefined) {
    const side = event.shiftKey ? `.table-side:not([data-seat="${mover}"])` : `[data-seat="${mover}"]`;
    const card = table.querySelectorAll<HTMLElement>(`${side} .table-card`)[(Number(digit) + 9) % 10];
    card?.focus();
    card?.click();
  } else if (arrow) {
    neighbour(table, arrow)?.focus();
  } else {
    return;
  }
  event.preventDefault();
}

/** The nearest living card in that direction on the screen, whichever way the page reads. */
function neighbour(table: HTMLElement, [across, down]: readonly [number, number]): HTMLElement | undefined {
  const living = [...table.querySelectorAll<HTMLElement>(".table-card:not(.dead)")];
  const from = document.activeElement?.closest(".table-card")?.getBoundingClientRect();
  if (from === undefined) return living.find((card) => card.closest(".to-move"));

  const ways = living.map((card) => {
    const { x, y } = card.getBoundingClientRect();
    const [dx, dy] = [x - from.x, y - from.y];
    return { card, ahead: dx * across + dy * down, aside: Math.abs(dx * down + dy * across) };
  });
  return ways
    .filter(({ ahead }) => ahead > from.width / 2)
    .sort((a, b) => a.ahead + 3 * a.aside - (b.ahead + 3 * b.aside))[0]?.card;
}
