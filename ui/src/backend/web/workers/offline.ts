// The service worker. It stores one release whole or not at all, and serves only that release. A
// newer one waits until no page is open, or until the page tells it to take over.

/** Written above this script by the build. Each file has its path and its SHA-256. */
declare const RELEASE: { name: string; page: string; files: [path: string, digest: string][] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Other folders of this site may hold other apps, or other copies of this one. */
const OURS = `sixfold ${scope} `;
const CACHE = OURS + RELEASE.name;

async function store() {
  const request = ([path, digest]: [string, string]) =>
    new Request(path, { integrity: `sha256-${digest}`, cache: "no-cache" });
  await (await caches.open(CACHE)).addAll(RELEASE.files.map(request));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  if ([scope, `${scope}index.html`].includes(origin + pathname)) {
    return new Response(RELEASE.page, { headers: { "content-type": "text/html; charset=utf-8" } });
  }
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
