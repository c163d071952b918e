import { observable } from "../../common/observable.ts";

const FIRST_RETRY_MS = 5000;

/** Whether every file of the app is known to be saved on this device. */
export const worksOffline = observable(SINGLE_FILE);
/** How to move this tab to a newer release, once there is one. */
export const takeUpdate = observable<{ run(): void } | null>(null);

let accepted = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Saves the app for offline use, and watches for new releases. No tab reloads unless it asks to. */
export function watchReleases(): void {
  const { serviceWorker } = navigator;
  let controller = serviceWorker?.controller;
  serviceWorker?.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controller !== null) takeUpdate.set({ run: () => location.reload() });
    controller = serviceWorker.controller;
  });
  // An installed app can stay open for weeks without a load, which is when browsers look.
  for (const chance of ["visibilitychange", "online"]) addEventListener(chance, () => document.hidden || saveApp());
  void saveApp();
}

/** Makes sure that the whole app is saved, and goes on trying, less and less often, until it is. */
export async function saveApp(retryMs = FIRST_RETRY_MS): Promise<void> {
  // Where workers are missing or refused, the app still runs.
  const isSaved = await registerAndRepair().catch(() => false);
  worksOffline.set(isSaved);
  clearTimeout(retry);
  if (!isSaved) retry = setTimeout(saveApp, retryMs, 2 * retryMs);
}

async function registerAndRepair(): Promise<boolean> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");
  const watchInstall = (): void =>
    registration.installing?.addEventListener("statechange", () => offerWaiting(registration));
  registration.onupdatefound = watchInstall;
  watchInstall();
  offerWaiting(registration);

  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (worker === null) return false;
  if (worker === registration.active) registration.update().catch(() => {});
  return new Promise((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data === true);
    const ask = (): void => {
      if (worker.state === "redundant") answer(false);
      if (worker.state === "activated") worker.postMessage("repair", [port2]);
    };
    worker.onstatechange = ask;
    ask();
  });
}

function offerWaiting({ active, waiting }: ServiceWorkerRegistration): void {
  if (active === null || waiting === null) return;
  takeUpdate.set({
    run() {
      accepted = true;
      waiting.postMessage("take over");
    },
  });
}
