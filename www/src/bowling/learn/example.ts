import type { Ball } from "../../../../js/bowling.ts";
import { PIN_SPOTS } from "../../../../js/element/pins.ts";

const FULL_RACK = PIN_SPOTS.map(({ pin }) => pin);

/** The pins left standing by each ball of `14 45 6/ 5/ X -1 7/ 6/ X 2/6`, frame by frame. */
const LEAVES: number[][][] = [
  [
    [1, 2, 3, 4, 5, 6, 8, 9, 10],
    [1, 3, 6, 9, 10],
  ],
  [[1, 2, 4, 5, 7, 8], [7]],
  [[1, 2, 4, 7], []],
  [[1, 3, 6, 9, 10], []],
  [[]],
  [FULL_RACK, [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  [[3, 6, 10], []],
  [[2, 4, 5, 8], []],
  [[]],
  [[1, 2, 3, 4, 5, 7, 8, 9], [], [1, 2, 4, 7]],
];

export const EXAMPLE: Ball[] = LEAVES.flat().map((standing) => ({ standing }));
