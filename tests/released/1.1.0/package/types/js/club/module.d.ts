/** An export of the club's module, which starts the module first. */
export declare function started<Given extends unknown[], Result>(call: (...given: Given) => Result): typeof call;
