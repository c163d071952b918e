// What `scripts/build/plugins.ts` and the bundler make of imports that are not TypeScript.

declare module "*?url" {
  const address: string;
  export default address;
}

declare module "*.css";

/** Whether this build is `pins-and-paws.html`, the whole app in one file. */
declare const SINGLE_FILE: boolean;
/** Whether this build has the service worker, as only the released site does. */
declare const SAVES_OFFLINE: boolean;
declare const VERSION: string;

/** A picture from Fluent Emoji Flat, such as `emoji:lion`, as an address for `<img>`. */
declare module "emoji:*" {
  const address: string;
  export default address;
}

/** The licences of this project and of all that it bundles. */
declare module "licences:text" {
  const text: string;
  export default text;
}
