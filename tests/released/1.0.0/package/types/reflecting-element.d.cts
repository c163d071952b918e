declare const Base: typeof HTMLElement;
/** The scorecard's properties that mirror its attributes. */
export declare class ReflectingElement extends Base {
    bowler: string;
    scoring: "traditional" | "current-frame" | "";
    theme: "light" | "dark" | "auto" | "";
    /** Any of `heading`, `numbers`, `current` and `sum`, with spaces between. */
    hide: string;
    name: string;
    handicap: number | null;
    noTap: 7 | 8 | 9 | null;
    editable: boolean;
    required: boolean;
    disabled: boolean;
}
export {};
