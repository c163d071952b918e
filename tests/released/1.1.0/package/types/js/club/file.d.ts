/** Why an element's file, or the JSON in its attribute, could not be read. `source` is the address or the attribute. */
export type FileError = {
    code: "file-unavailable";
    details: {
        source: string;
        status: number | null;
    };
} | {
    code: "not-json";
    details: {
        source: string;
        reason: string;
    };
} | {
    code: "file-too-large";
    details: {
        source: string;
        limit: number;
    };
};
/** Asks the server each time whether the file has changed, so that an upload shows at once. */
export declare function fetchJson(source: string, base: string, signal: AbortSignal): Promise<unknown>;
export declare function parseJson(text: string, source: string): unknown;
