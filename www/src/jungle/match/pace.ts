/** How long things stay in view, in milliseconds: as usual, and with reduced motion. */
const PAUSES = {
  action: [1300, 150],
  // Passes come in runs, so they are brisker.
  pass: [950, 150],
  opening: [2600, 250],
  night: [2800, 800],
  arrival: [600, 0],
  ending: [1300, 0],
  replay: [1500, 1500],
} as const;

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function pauseFor(what: keyof typeof PAUSES): number {
  return PAUSES[what][prefersReducedMotion() ? 1 : 0];
}

export function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
