// The names that the pages, their workers and the service worker share.
// This file is in assets/VERSION/, two folders below the site's root.

const here = new URL(import.meta.url);
export const root = new URL("../../", here).href;
// Every site on a host shares its caches, locks and channels, so each name says whose it is.
export const ours = `oversix ${root}`;
export const ourVersion = `${ours} ${here.pathname.split("/").at(-2)}`;

const EARLY = `${ourVersion} early`;

// Plain http has no caches, and a private window may refuse them.
export const kept = async (url) => globalThis.caches?.match(url).catch(() => undefined);

/** Nothing has checked those downloads, and a bad one must not spoil the next try too. */
export const dropEarly = async () => globalThis.caches?.delete(EARLY).catch(() => {});

/** Leaves a download where the service worker will find it, so that it is not fetched twice. */
export async function keep(url, response) {
  try {
    await (await caches.open(EARLY)).put(url, response);
  } catch {
    // Plain http, or no storage. offline.js says so.
  }
}
