import type { FrameSum } from "../bowling.ts";
import { catalogue, persianDigits as fa } from "../catalogue.ts";

/** Where the balls that a strike or a spare adds come from. */
type Source = "next" | "own";

export const sumWords = catalogue(
  {
    strike: (base: number) => `${base} for the strike`,
    spare: (base: number) => `${base} for the spare`,
    open: (base: number) => (base === 1 ? "1 pin" : `${base} pins`),
    unfinished: (base: number) => `${base} from the first ball`,
    next: (pins: number[]) => `${pins.join(" and ")} from the next ${pins.length > 1 ? "two balls" : "ball"}`,
    own: (pins: number[]) => `${pins[0]} from its first ball`,
    before: (total: number) => `${total} so far`,
    plus: ", plus ",
    makes: (total: number) => `: ${total}`,
    waits: (balls: number) => `. Waiting for ${balls > 1 ? "two more balls" : "one more ball"}`,
    waitsForEarlier: ". Its total waits for an earlier frame",
  },
  {
    strike: (base) => `${fa(base)} برای استرایک`,
    spare: (base) => `${fa(base)} برای اسپیر`,
    open: (base) => `${fa(base)} پین`,
    unfinished: (base) => `${fa(base)} از پرتاب اول`,
    next: (pins) => `${fa(pins.join(" و "))} از ${pins.length > 1 ? "دو " : ""}پرتاب بعدی`,
    own: (pins) => `${fa(pins.join())} از پرتاب اول همین فریم`,
    before: (total) => `${fa(total)} امتیاز قبلی`,
    plus: "، به‌اضافهٔ ",
    makes: (total) => `: ${fa(total)}`,
    waits: (balls) => `. در انتظار ${balls > 1 ? "دو" : "یک"} پرتاب دیگر`,
    waitsForEarlier: ". مجموع آن منتظر فریم قبلی است",
  },
);

/**
 * The sum of a frame, counted from 1, in words: "10 for the spare, plus 5 from the next ball, plus
 * 14 so far: 29." A frame that is not settled says what it waits for.
 */
export function frameSumText(sum: FrameSum, frame: number, t: (typeof sumWords)["en"]): string {
  const terms = [t[sum.kind](sum.base)];
  const [first] = sum.added;
  if (first !== undefined) {
    const source: Source = first.frame === frame && first.ball === 1 ? "own" : "next";
    terms.push(t[source](sum.added.map((ball) => ball.pins)));
  }
  if (sum.running === null) {
    return `${terms.join(t.plus)}${sum.waitingFor > 0 ? t.waits(sum.waitingFor) : t.waitsForEarlier}.`;
  }
  if (frame > 1 && sum.before !== null) terms.push(t.before(sum.before));
  return `${terms.join(t.plus)}${t.makes(sum.running)}.`;
}
