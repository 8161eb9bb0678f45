// The service worker. The build puts RELEASE, the list of the site's files, before this line.

const { scope } = self.registration;
// Other projects, and other copies of this one, may share the origin.
const PREFIX = `upcard:${scope}:`;
const CACHE = PREFIX + RELEASE.version;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isHashed = (path) => path.startsWith("assets/");

async function fromAnyRelease(path) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(scope + path, { cacheName });
    if (response) return response;
  }
}

async function fetched(path) {
  const kept = isHashed(path) && (await fromAnyRelease(path));
  if (kept) return kept;
  const get = (cache) => fetch(scope + path, { integrity: RELEASE.files[path], cache });
  const response = await get("default").catch(() => get("reload"));
  // A browser refuses a redirected response for a page, and some hosts redirect index.html.
  return response.redirected ? new Response(response.body, response) : response;
}

/** If any file fails to arrive whole, this worker is discarded and the last release stays. */
async function install() {
  const cache = await caches.open(CACHE);
  const store = async (path) => cache.put(scope + path, await fetched(path));
  await Promise.all(Object.keys(RELEASE.files).map(store));
  await self.skipWaiting();
}

/** An open page keeps running its own release, and may yet ask for that release's files. */
async function dropOtherReleases(arriving) {
  await self.clients.get(arriving); // A page that is still being opened is not listed yet.
  const open = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (open.length > 1 || installing || waiting) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}

async function answer(request, path) {
  if (isHashed(path)) return (await fromAnyRelease(path)) ?? fetch(request);
  return (await caches.match(scope + path, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const asked = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(RELEASE.files, name));
  if (path || isHashed(asked)) event.respondWith(answer(request, path ?? asked));
  if (request.mode === "navigate") event.waitUntil(dropOtherReleases(event.resultingClientId));
});
