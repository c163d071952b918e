// What `npm start` serves as the worker. A release once served at its address would go on answering from the cache.

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(uninstall()));

async function uninstall(): Promise<void> {
  await self.registration.unregister();
  for (const tab of await self.clients.matchAll({ type: "window" })) void tab.navigate(self.registration.scope);
}

export {};
