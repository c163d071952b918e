import { observable } from "../../common/observable.ts";

export const worksOffline = observable(false);
/** How to move this tab to a newer release, once there is one. */
export const takeUpdate = observable<{ run(): void } | null>(null);

/** Saves the app for offline use, and watches for new releases. No tab reloads unless it asks to. */
export async function watchReleases(): Promise<void> {
  const { serviceWorker } = navigator;
  let controller = serviceWorker.controller;
  let accepted = false;
  serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controller !== null) takeUpdate.set({ run: () => location.reload() });
    controller = serviceWorker.controller;
  });

  const registration = await serviceWorker.register("service-worker.js");
  const offerWaiting = (): void => {
    const { active, waiting } = registration;
    if (active === null || waiting === null) return;
    takeUpdate.set({
      run() {
        accepted = true;
        waiting.postMessage("take over");
      },
    });
  };
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerWaiting();

  // An installed app can stay open for weeks without a load, which is when browsers look.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  await serviceWorker.ready;
  worksOffline.set(true);
}
