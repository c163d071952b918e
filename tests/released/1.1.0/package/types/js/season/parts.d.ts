import { type Wording } from "./wording.ts";
/** A team or a bowler by their place, or with neither the weekly sheet itself. */
export interface SeasonPage {
    team?: number;
    bowler?: number;
}
export interface Drawing extends Wording {
    /** For dates. */
    locale: string;
    /** A link or a button that opens a page. */
    link(page: SeasonPage, label: Node | string): Node;
}
export type Content = Node | string | number | null | undefined;
/** A heading, and what each row has under it. One that is false is left out. */
export type Column<Row> = false | [heading: string, cell: (row: Row) => Content, kind?: "name" | "text" | "strong"];
export declare function name(text: string): HTMLElement;
export declare function teamLink(drawing: Drawing, team: number): Node;
export declare function bowlerLink(drawing: Drawing, bowler: number | null): Node | string;
export declare function day({ locale }: Drawing, date: string | null | undefined): string;
/** It scrolls sideways where it does not fit, so the keyboard can reach it. */
export declare function table<Row>({ t }: Drawing, caption: Node | string, rows: readonly Row[], all: Column<Row>[]): HTMLElement;
/** Nothing, if it would be empty. */
export declare function section(part: string, title: string, ...content: Node[]): HTMLElement[];
export declare function tiles(part: string, content: Node[]): HTMLElement[];
export declare function explanation(title: string, sentences: string[]): HTMLElement;
export declare function heading(title: Node | string, ...facts: (Node | string)[]): HTMLElement;
