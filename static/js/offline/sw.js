// The service worker. The build puts RELEASE, the list of the site's files, before this line.

const { scope } = self.registration;
// Other projects, and other copies of this one, may share the origin.
const PREFIX = `upcard:${scope}:`;
const CACHE = PREFIX + RELEASE.version;
// An empty cache of this name records that the site was found to be gone.
const SEEMED_GONE = `${PREFIX}seemed-gone`;
// snapshot.js looks after this one.
const SNAPSHOT = `${PREFIX}snapshot`;
const ON_THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const ANSWER_MS = 3000;
/** How this script begins, and what each of our pages has. */
const OURS = /^const RELEASE|<meta name=.upcard-release/;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isHashed = (path) => path.startsWith("assets/");

const hashOf = async (response) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));

/** An asset has the start of its hash in its name, so that of any release can be checked. */
async function isWhole(path, response) {
  if (isHashed(path)) {
    const digits = [...(await hashOf(response))].map((byte) => byte.toString(16).padStart(2, "0"));
    return path.includes(`-${digits.slice(0, 5).join("")}.`);
  }
  const integrity = RELEASE.files[path];
  if (!integrity) return (await response.text()).includes(RELEASE.version);
  return integrity === `sha256-${btoa(String.fromCharCode(...(await hashOf(response))))}`;
}

/** A copy that has been damaged is thrown away. */
async function storedCopy(path, { isTrusted = false } = {}) {
  for (const cacheName of isHashed(path) ? await ownCaches() : [CACHE]) {
    const response = await caches.match(scope + path, { cacheName });
    if (!response) continue;
    if (isTrusted || (await isWhole(path, response.clone()).catch(() => false))) return response;
    await (await caches.open(cacheName)).delete(scope + path);
  }
}

/** Hosts rewrite HTML, so a page has no hash to check. It names its release instead. */
async function fetchChecked(path, cache) {
  const integrity = RELEASE.files[path];
  if (integrity) return fetch(scope + path, { integrity, cache });
  const response = await fetch(scope + path, { cache });
  if (response.ok && (await response.clone().text()).includes(RELEASE.version)) return response;
  throw new Error(`${path} is not from this release`);
}

async function fetched(path) {
  const kept = isHashed(path) && (await storedCopy(path));
  if (kept) return kept;
  const response = await fetchChecked(path, "default")
    .catch(() => fetchChecked(path, "reload"))
    .catch(() => Promise.reject(new Error(`${path} could not be downloaded whole`)));
  // A browser refuses a redirected response for a page, and some hosts redirect index.html.
  return response.redirected ? new Response(response.body, response) : response;
}

/** If any file fails to arrive whole, this worker is discarded and the last release stays. */
async function install() {
  try {
    const cache = await caches.open(CACHE);
    const store = async (path) => cache.put(scope + path, await fetched(path));
    await Promise.all(Object.keys(RELEASE.files).map(store));
  } catch (error) {
    const failure = error.name === "QuotaExceededError" ? "storage is full" : error.message;
    for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
      if (page.url.startsWith(scope)) page.postMessage({ failure });
    }
    throw error;
  }
  await self.skipWaiting();
}

/** An open page keeps running its own release, and may yet ask for that release's files. */
async function dropOtherReleases(arriving) {
  await self.clients.get(arriving); // A page that is still being opened is not listed yet.
  const open = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (open.length > 1 || installing || waiting) return;
  for (const name of await ownCaches()) {
    if (![CACHE, SEEMED_GONE, SNAPSHOT].includes(name)) await caches.delete(name);
  }
}

/** Whether the server plainly no longer has Upcard. Being offline, or its being down, is not that. */
async function siteIsGone() {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(location.href, { cache: "no-store", redirect: "manual", signal });
    if (response.status === 404 || response.status === 410) return true;
    // From another machine, a page that is not ours may be a captive portal's.
    if (!ON_THIS_MACHINE || response.status >= 500) return false;
    if (response.type === "opaqueredirect") return !(await newHome());
    return !(await response.text()).startsWith("const RELEASE");
  } catch {
    return false;
  }
}

/**
 * Gives the address up if the site has gone. A distant server is not waited for: its answer is
 * noted, and the next visit waits for a second one.
 */
async function leaveIfGone(event) {
  const gone = siteIsGone();
  if (!ON_THIS_MACHINE && !(await caches.has(SEEMED_GONE))) {
    event.waitUntil(gone.then((isGone) => isGone && caches.open(SEEMED_GONE)));
  } else if (await gone) {
    await self.registration.unregister();
    for (const name of await ownCaches()) await caches.delete(name);
  } else {
    await caches.delete(SEEMED_GONE);
  }
}

/**
 * On the first visit, Chromium files Python's machine code under the copy in its ordinary cache.
 * While that copy lasts, it starts a quarter quicker than ours.
 */
async function fromOrdinaryCache(request) {
  const response = await fetch(request).catch(() => null);
  return response?.ok ? response : null;
}

/** Fetches a file of this release whose copy is missing, and stores it again. */
async function replaced(path) {
  const response = await fetched(path);
  const cache = await caches.open(CACHE);
  await cache.put(scope + path, response.clone()).catch(() => {});
  return response;
}

async function answer(request, path) {
  // Only Python's binary is asked for so. Compiling checks it, and it is then asked for again.
  const isTrusted = request.cache === "only-if-cached";
  const copy =
    (isTrusted && (await fromOrdinaryCache(request))) || (await storedCopy(path, { isTrusted }));
  if (copy) return copy;
  const isOurs = !isTrusted && Object.hasOwn(RELEASE.files, path) && (await caches.has(CACHE));
  return isOurs ? replaced(path).catch(() => fetch(request)) : fetch(request);
}

/** The site's new address, if this one leads to Upcard elsewhere. A captive portal's does not. */
async function newHome() {
  try {
    const response = await fetch(location.href, { cache: "no-store" });
    const isUpcard = response.redirected && OURS.test(await response.text());
    const home = new URL(".", response.url).href;
    return isUpcard && home !== scope ? home : null;
  } catch {
    return null;
  }
}

async function tellOfRelease(page) {
  page.postMessage({ release: RELEASE.version });
  const movedTo = await newHome();
  if (movedTo) page.postMessage({ movedTo });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(tellOfRelease(event.source)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const asked = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(RELEASE.files, name));
  const isVisit = request.mode === "navigate";
  const checked = Promise.resolve(isVisit && leaveIfGone(event));
  if (path || isHashed(asked)) {
    event.respondWith(checked.then(() => answer(request, path ?? asked)));
  }
  if (isVisit) event.waitUntil(checked.then(() => dropOtherReleases(event.resultingClientId)));
});
