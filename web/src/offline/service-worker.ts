// Serves one release of the site from a cache, so that it works offline and a page never mixes two releases.
// A new release installs beside it, and takes over only when no page needs the old one.

/** Defined by the bundler: a hash of the release, and the integrity hash of each file by its path. */
declare const RELEASE: { id: string; files: Record<string, string> };

interface ExtendableEvent {
  waitUntil(promise: Promise<unknown>): void;
}

interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The part of `ServiceWorkerGlobalScope` that is used. TypeScript's library for it conflicts with the DOM's. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "message",
    listener: (event: ExtendableEvent) => void,
  ): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
}

const worker = globalThis as unknown as WorkerScope;
const { scope } = worker.registration;
/** An origin can host several copies of the site. */
const CACHE_PREFIX = `publius ${scope} `;
const CACHE_NAME = CACHE_PREFIX + RELEASE.id;
/** A host or the site's owner may edit these, so their hashes are not enforced. */
const EDITABLE_PATH = /\.(html|css|svg)$/;

/** A key holds the file's hash, so that a file that is unchanged since the last release is not downloaded again. */
function getCacheKey(path: string): string {
  return `${scope}${path}?${encodeURIComponent(RELEASE.files[path])}`;
}

async function downloadFile(path: string): Promise<Response> {
  const integrity = EDITABLE_PATH.test(path) ? "" : RELEASE.files[path];
  const response = await fetch(scope + path, { cache: "no-cache", integrity, priority: "low" });
  if (!response.ok) throw new Error(`${path} has status ${response.status}`);
  // A redirected response can't answer a navigation, and some hosts redirect `index.html`.
  return new Response(response.body, { headers: response.headers });
}

/** Rejects if any file is missing or belongs to another release, which leaves the installed release in use. */
async function installRelease(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const cacheFile = async (path: string): Promise<void> => {
    const cached = EDITABLE_PATH.test(path)
      ? undefined
      : await caches.match(getCacheKey(path), { ignoreVary: true });
    await cache.put(getCacheKey(path), cached ?? (await downloadFile(path)));
  };
  const paths = Object.keys(RELEASE.files).values();
  // Two downloads at a time leave the other connections to the page.
  await Promise.all(
    [paths, paths].map(async (queue) => {
      for (const path of queue) await cacheFile(path);
    }),
  );
}

async function activateRelease(): Promise<void> {
  // The names are in order of creation. A later one belongs to a release that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(
    names.slice(0, Math.max(names.indexOf(CACHE_NAME), 0)).map((name) => caches.delete(name)),
  );
  await worker.clients.claim();
}

/** The page that asks reloads itself. Any other open page would be left with the scripts of a deleted release. */
async function activateIfOnlyPage(): Promise<void> {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(installRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(activateRelease()));
worker.addEventListener("message", (event) => event.waitUntil(activateIfOnlyPage()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.split(/[?#]/)[0].replace(/\/$/, "/index.html").slice(scope.length);
  if (method !== "GET" || !url.startsWith(scope) || !Object.hasOwn(RELEASE.files, path)) return;
  const cached = caches.match(getCacheKey(path), { cacheName: CACHE_NAME, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
