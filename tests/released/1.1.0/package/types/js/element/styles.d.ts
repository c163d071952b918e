/** Returns a function that gives a shadow root these styles. It is to be called in each document that the root enters. */
export declare function styler(css: string): (root: ShadowRoot) => void;
