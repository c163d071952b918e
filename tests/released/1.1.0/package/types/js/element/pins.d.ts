/** Each pin's row, from the back, and its column, from the left, in the order of the pins' numbers. */
export declare const PIN_SPOTS: {
    row: number;
    column: number;
    pin: number;
}[];
/** Where a pin lies in a picture of 80 by 76. Neighbours are 20 units apart. */
export declare function pinCentre({ row, column }: {
    row: number;
    column: number;
}): string;
