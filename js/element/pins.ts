/** Each pin's row, from the back, and its column, from the left, in the order of the pins' numbers. */
export const PIN_SPOTS = [[4], [3, 5], [2, 4, 6], [1, 3, 5, 7]]
  .flatMap((columns, depth) => columns.map((column) => ({ row: 4 - depth, column })))
  .map((spot, index) => ({ ...spot, pin: index + 1 }));

/** Where a pin lies in a picture of 80 by 76. Neighbours are 20 units apart. */
export function pinCentre({ row, column }: { row: number; column: number }): string {
  return `${column * 10} ${row * 17 - 4}`;
}
