// Keeps one release in one cache, and serves the site from it.

declare const self: ServiceWorkerGlobalScope;
/** Written by the build: the release's id, and each of its files with its SHA-256 digest. */
declare const RELEASE: { id: string; files: Record<string, string> };

const { scope } = self.registration;
/** Two copies of the site can share an origin, and so its caches. */
const CACHE_PREFIX = `pins-and-paws ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
/** The sheet reader is large, so it is saved only for someone who has read a file. */
const READER = "assets/import_bg-";
const RETRY_AFTER_MS = [300, 1500];

let repairing: Promise<boolean> | null = null;

self.addEventListener("install", (event) => event.waitUntil(saveRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  else event.waitUntil(repair().then((isWhole) => event.ports[0]?.postMessage(isWhole)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const file = (origin + pathname).slice(scope.length) || "index.html";
  // A tab that is still on an older release asks for that one's assets, whose names hold their digests.
  if (Object.hasOwn(RELEASE.files, file)) event.respondWith(answer(event.request, file, CACHE));
  else if (file.startsWith("assets/")) event.respondWith(answer(event.request, file));
});

async function answer(request: Request, file: string, cacheName?: string): Promise<Response> {
  const saved = await caches.match(scope + file, { cacheName }).catch(() => undefined);
  if (saved) return saved;
  const digest = RELEASE.files[file];
  if (digest === undefined || !file.startsWith(READER)) return fetch(request);
  const reader = await fetchChecked(file, digest);
  // With no room to save it, it still serves this once.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(scope + file, reader.clone()))
    .catch(() => {});
  return reader;
}

/** Whether any release on this device has saved its reader. */
async function hasReadFiles(): Promise<boolean> {
  for (const name of await ourCaches()) {
    const saved = await (await caches.open(name)).keys();
    if (saved.some(({ url }) => url.startsWith(scope + READER))) return true;
  }
  return false;
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Other apps on the origin may delete the cache. Says whether it is whole again. */
function repair(): Promise<boolean> {
  repairing ??= saveRelease()
    .then(
      () => true,
      () => false,
    )
    .finally(() => {
      repairing = null;
    });
  return repairing;
}

/** Fetches what the cache lacks. Fails, leaving the present release in place, unless every file is this release's own. */
async function saveRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map(({ url }) => url));
  const withReader = await hasReadFiles();
  const isLacking = (file: string): boolean => !saved.has(scope + file) && (withReader || !file.startsWith(READER));
  const lacking = Object.entries(RELEASE.files).filter(([file]) => isLacking(file));
  await Promise.all(lacking.map(async ([file, digest]) => cache.put(scope + file, await fetchPatiently(file, digest))));
}

async function fetchPatiently(file: string, digest: string): Promise<Response> {
  for (const pause of RETRY_AFTER_MS) {
    const response = await fetchChecked(file, digest).catch(() => null);
    if (response) return response;
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return fetchChecked(file, digest);
}

async function fetchChecked(file: string, digest: string): Promise<Response> {
  // Some hosts add to the pages that they serve, so a page is known by the release that it names.
  const isPage = file.endsWith(".html");
  const response = await fetch(scope + file, { cache: "no-cache", integrity: isPage ? "" : digest });
  const body = await response.blob();
  if (!response.ok || (isPage && !(await body.text()).includes(RELEASE.id))) {
    throw new Error(`${file} is not from release ${RELEASE.id}.`);
  }
  // A fresh response forgets any redirect, which browsers refuse for a page.
  return new Response(body);
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  const tabs = await self.clients.matchAll();
  // Older releases stay while a tab other than the one that asked for this one may be using them.
  if (tabs.length > 1) return;
  // The reader may have been first used while this release waited, and only an older cache says so.
  if (!(await repair())) return;
  const older = (await ourCaches()).filter((name) => name !== CACHE);
  if (self.registration.installing === null) await Promise.all(older.map((name) => caches.delete(name)));
}

export {};
