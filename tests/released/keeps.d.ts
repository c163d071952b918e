/**
 * Whether `New` has all that `Old` had. Fields and members of unions may be added, as the manual
 * warns, but a function must take all that it took, and its result may not become a new kind of value.
 */
export type Keeps<Old, New, IsResult = false> = [Old, New] extends [New, Old]
  ? SameKeys<Old, New, IsResult>
  : Compare<Old, New, IsResult>;

/** Two objects are assignable to each other even when one lacks an optional field, so this looks inside. */
type SameKeys<Old, New, IsResult> =
  (<T>() => T extends Old ? 1 : 2) extends <T>() => T extends New ? 1 : 2 ? true : Compare<Old, New, IsResult>;

type Compare<Old, New, IsResult> = All<
  | (Old extends unknown ? Any<KeptBy<Old, New, IsResult>> : never)
  | (IsResult extends true ? Fits<Kind<New>, Kind<Old>> : true)
>;

type KeptBy<Old, New, IsResult> = New extends unknown
  ? Old extends (...taken: infer Taken) => infer Given
    ? New extends (...takes: infer Takes) => infer Gives
      ? All<Fits<Taken, Takes> | Keeps<Taken[number], Takes[number]> | Keeps<Given, Gives, true>>
      : false
    : Old extends readonly unknown[]
      ? New extends readonly unknown[]
        ? Keeps<Old[number], New[number], IsResult>
        : false
      : Old extends Uint8Array
        ? Fits<Old, New>
        : [Old, New] extends [object, object]
          ? KeepsFields<Old, New, IsResult>
          : Fits<Old, New>
  : never;

type KeepsFields<Old, New, IsResult> = All<
  { [Key in keyof Old]-?: Key extends keyof New ? Keeps<Old[Key], New[Key], IsResult> : false }[keyof Old]
>;

type Kind<T> = T extends string ? string : T extends number ? number : T extends object ? object : T;
type Fits<Part, Whole> = [Part] extends [Whole] ? true : false;
type All<Answers> = false extends Answers ? false : true;
type Any<Answers> = true extends Answers ? true : false;
