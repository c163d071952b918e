export declare const BaseElement: typeof HTMLElement;
/** A server has no registry, and a page may load a script twice. */
export declare function define(tag: string, element: CustomElementConstructor): void;
/** A property that was set before the element was defined hides its accessor, so it is set again. */
export declare function adoptEarlyProperties(element: Element): void;
/** Gives a class properties that mirror attributes. `noTap` mirrors `no-tap`. */
export declare function reflect({ prototype }: {
    prototype: Element;
}, properties: readonly string[], fromAttribute?: (text: string | null) => unknown, toAttribute?: (value: unknown) => string | null): void;
