import { observable } from "../../common/observable.ts";

interface InstallOffer extends Event {
  prompt(): Promise<void>;
}

/** The browser's offer to install the app, held until the person asks for it. */
export const installOffer = observable<InstallOffer | null>(null);

addEventListener("beforeinstallprompt", (event) => installOffer.set(event as InstallOffer));

/** Whether this is an iPhone or an iPad, outside the home screen. Only Safari has `standalone`. */
export function isIphoneTab(): boolean {
  const isApple =
    /iPhone|iPad/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 1);
  return isApple && Reflect.get(navigator, "standalone") !== true;
}
