/** The editor's keys, in the order in which they are drawn. */
export declare const KEYS: string[];
/** The editor's key that a press on the keyboard stands for, on any layout. */
export declare function keyOf(event: KeyboardEvent): string | undefined;
