import type { ScorecardWords } from "./words.ts";
/** The buttons of an editable card. */
export declare class Keypad {
    #private;
    readonly group: HTMLDivElement;
    constructor(onPress: (key: string) => void);
    draw(live: readonly string[], t: ScorecardWords): void;
}
