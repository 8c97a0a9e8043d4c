// The service worker. It stores one release whole or not at all, and serves only that release. A
// newer one waits until no page is open, or until the page tells it to take over.

/** Written above this script by the build. Each file has its path and its SHA-256. */
declare const RELEASE: { name: string; page: string; files: [path: string, digest: string][] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Other folders of this site may hold other apps, or other copies of this one. */
const OURS = `sixfold ${scope} `;
const CACHE = OURS + RELEASE.name;

/** A request for each file, which fails unless the host gives this release's. */
const requests = () =>
  RELEASE.files.map(
    ([path, digest]) => new Request(path, { integrity: `sha256-${digest}`, cache: "no-cache" }),
  );

async function store() {
  await (await caches.open(CACHE)).addAll(requests());
}

let repairing: Promise<unknown> | undefined;

/** A browser may drop stored files. Those that can be fetched now are stored again. */
function repair(): Promise<unknown> {
  const storeMissing = async () => {
    const cache = await caches.open(CACHE);
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    const missing = requests().filter(({ url }) => !stored.has(url));
    await Promise.allSettled(missing.map((request) => cache.add(request)));
  };
  repairing ??= storeMissing().finally(() => {
    repairing = undefined;
  });
  return repairing;
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if ([scope, `${scope}index.html`].includes(origin + pathname)) {
    // A file that is seldom asked for would otherwise be missed only once there is no network.
    event.waitUntil(repair());
    return new Response(RELEASE.page, { headers: { "content-type": "text/html; charset=utf-8" } });
  }
  const stored = await caches
    .match(request, { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
  if (!stored) event.waitUntil(repair());
  return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event));
});
