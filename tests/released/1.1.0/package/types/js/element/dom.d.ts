type Attributes = Record<string, string | number | boolean | null>;
/** Makes an element. Children that are strings stay text. */
export declare function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag];
/** `null` removes an attribute. */
export declare function setAttributes(element: Element, attributes: Attributes): void;
/** The names whose flags are set, as the value of `part` or `class`. */
export declare function names(flags: Record<string, boolean | undefined>): string;
/** Leaves unchanged text alone, so that a live region does not repeat it. */
export declare function setText(element: Element, text: string): void;
export declare function spoken(text?: string): HTMLElement;
export {};
