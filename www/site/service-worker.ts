// Keeps one whole release of the course, so that it works offline and never mixes two releases.

/** The build puts this in front of the script: each file of the site, with its hash. */
declare const RELEASE: { version: string; files: Record<string, string> };

// TypeScript's declarations for workers clash with those for pages, so these are the parts in use.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = `rasterlab ${scope} `;
const CACHE = PREFIX + RELEASE.version;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const isOurs = path.startsWith(scope) && Object.hasOwn(RELEASE.files, path.slice(scope.length));
  if (isOurs && event.request.method === "GET") event.respondWith(answer(event.request, path));
});

/** All or nothing: a file from another release fails its hash, and the browser tries again later. */
async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async ([file, hash]: [string, string]) => {
    // Some hosts add to every page that they serve.
    const integrity = file.endsWith(".html") ? "" : hash;
    const response = await fetch(file, { integrity, cache: "no-cache", priority: "low" });
    if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
    // A copy forgets any redirect, such as from index.html to its folder, which a page may not have.
    await cache.put(file, new Response(response.body, response));
  };
  await Promise.all(Object.entries(RELEASE.files).map(store));
}

async function takeOver(): Promise<void> {
  const isOld = (name: string) => name.startsWith(PREFIX) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  // A new release waits until no page uses this one. The last page that leaves is that moment,
  // but the browser does not see it so, and would go on waiting until the tab is closed.
  const { waiting } = self.registration;
  if (waiting && request.destination === "document" && (await self.clients.matchAll()).length < 2) {
    waiting.postMessage("take over");
    return new Response("", { headers: { Refresh: "0", "Content-Type": "text/html" } });
  }
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

export {};
