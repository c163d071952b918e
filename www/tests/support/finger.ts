const PRESS_S = 0.04;
/** Time enough to look and aim. */
const AIM_S = 1;

export const PHONE = { hasTouch: true, isMobile: true };

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, which carry their own times so that a busy machine cannot stretch the gap between two. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  let lifted = 0;

  /** Taps a locator or a point, `gap` ms after the last tap or else at leisure, and returns the point. */
  async function tap(target, gap) {
    const point = "x" in target ? target : await centreOf(target);
    lifted = PRESS_S + (gap ? lifted + gap / 1000 : Math.max(lifted + AIM_S, Date.now() / 1000));
    // Sent together, since the browser times a long press by the real clock.
    await Promise.all([
      session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [point],
        timestamp: lifted - PRESS_S,
      }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: lifted }),
    ]);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return point;
  }

  /** The second tap comes when `changed` has seen what the first did, and says by its time that it came at once. */
  async function doubleTap(target, changed, gap = 200) {
    const point = await tap(target);
    await changed();
    return tap(point, gap);
  }

  return { tap, doubleTap };
}
