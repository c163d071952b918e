// What `scripts/build/plugins.ts` makes of an import that ends in `?inline`.

declare module "*?inline" {
  const text: string;
  export default text;
}
