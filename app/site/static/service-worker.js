// Keeps the whole site on the device, and answers from there.
// The build puts SITE above this line: its version, its release and the sum of every file.
//
// A release has a cache of its own, and takes over only once every file is in it. That disturbs no
// open tab, since a tab asks for its own version's assets, which stay for as long as it is open.

const ROOT = self.registration.scope;
const OURS = `oversix ${ROOT}`; // as in caching.js
const CACHE = `${OURS} ${SITE.version} ${SITE.release}`;
const FILES = new Map(Object.entries(SITE.files));
const AT_ONCE = 4;

const news = new BroadcastChannel(OURS);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(`${OURS} `));
const pathOf = (url) => url.split(/[?#]/)[0].slice(ROOT.length);
const unversioned = (path) => path.replace(/^assets\/[^/]+\//, "assets/");

/** A copy of the response, if it is the file that was built. The copy forgets any redirect. */
async function checked(path, response) {
  const bytes = await response.arrayBuffer();
  const sum = FILES.get(path);
  let right;
  if (path.endsWith(".html")) {
    // Some hosts rewrite pages as they serve them, so a page carries its sum at its foot.
    right = new TextDecoder().decode(bytes).includes(sum);
  } else {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    right = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sum;
  }
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return right ? new Response(bytes, { headers: { "Content-Type": type } }) : null;
}

/** Whatever the device already has, from other releases or from the first visit. */
async function copiesAtHand() {
  const copies = [];
  for (const name of (await ourCaches()).reverse()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      copies.push({ of: unversioned(pathOf(url)), read: () => cache.match(url) });
    }
  }
  return copies;
}

async function obtain(path, copies) {
  const sources = [
    ...copies.filter((copy) => copy.of === unversioned(path)).map((copy) => copy.read),
    () => caches.match(ROOT + path), // which a page may have kept in the meantime
    () => fetch(ROOT + path, { cache: path.startsWith("assets/") ? "force-cache" : "no-cache" }),
    () => fetch(`${ROOT}${path}?${SITE.release}`, { cache: "reload" }), // past a stale copy
  ];
  for (const source of sources) {
    const found = await source();
    const response = found && (await checked(path, found));
    if (response) return response;
  }
  throw new DOMException(`${ROOT}${path} is missing, or is not the file that was built.`, "DataError");
}

/** What has arrived stays even if the rest fails, so that the next try carries on from there. */
async function fill() {
  const cache = await caches.open(CACHE);
  const have = new Set((await cache.keys()).map(({ url }) => pathOf(url)));
  const wanted = [...FILES.keys()].filter((path) => !have.has(path));
  if (!wanted.length) return;
  const copies = await copiesAtHand();
  const work = async () => {
    while (wanted.length) {
      const path = wanted.pop();
      await cache.put(ROOT + path, await obtain(path, copies));
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  const failed = ends.find((end) => end.status === "rejected");
  if (failed) throw failed.reason;
}

/** Drops what no tab can use. A later release stays, since it may be half downloaded. */
async function tidy() {
  const names = await ourCaches();
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  for (const [age, name] of names.entries()) {
    const [version, kind] = name.slice(OURS.length + 1).split(" ");
    const isRelease = /^[0-9a-f]+$/.test(kind);
    if (isRelease && age >= names.indexOf(CACHE)) continue;
    const spare =
      version === SITE.version ? isRelease || kind === "early" : !inUse.includes(`${OURS} ${version}`);
    if (spare) await caches.delete(name);
  }
}

self.addEventListener("install", (event) => {
  const failed = async (error) => {
    if (error.name === "QuotaExceededError") {
      // What room there is belongs to the player's record.
      await Promise.all([CACHE, `${OURS} ${SITE.version} early`].map((name) => caches.delete(name)));
    }
    if (!self.registration.active) news.postMessage({ trouble: error.name });
    throw error;
  };
  event.waitUntil(fill().then(() => self.skipWaiting(), failed));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page asks whether all is still here: anything else on this host can empty our cache.
self.addEventListener("message", (event) => {
  const look = async () => {
    await fill();
    const { installing, waiting } = self.registration;
    if (!installing && !waiting) await tidy();
    news.postMessage({ version: `${OURS} ${SITE.version}` });
  };
  event.waitUntil(look().catch((error) => news.postMessage({ trouble: error.name })));
});

const fromCache = (path) => caches.match(ROOT + path, { cacheName: CACHE });

async function notFound() {
  const page = await fromCache("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const asked = pathOf(request.url);
  const path = [asked, `${asked}.html`, `${asked}index.html`].find((each) => FILES.has(each));
  const orFetch = (looking) => looking.catch(() => null).then((found) => found ?? fetch(request));
  if (path) event.respondWith(orFetch(fromCache(path)));
  else if (asked.startsWith("assets/")) event.respondWith(orFetch(caches.match(ROOT + asked)));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(notFound));
});
