export declare function binaryToText(binary: Uint8Array): string;
export declare function textToBinary(text: string): Uint8Array<ArrayBuffer>;
