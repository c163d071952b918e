/**
 * Returns a function that starts a WebAssembly module the first time that it is called. Importing
 * therefore never throws, even where WebAssembly is blocked.
 */
export declare function lazyModule(initSync: (source: {
    module: BufferSource;
}) => unknown, binary: string): () => void;
