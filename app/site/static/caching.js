// The names that the pages, their workers and the service worker share.
// This file is in assets/VERSION/, two folders below the site's root.

const here = new URL(import.meta.url);
export const root = new URL("../../", here).href;
// Every site on a host shares its caches, locks and channels, so each name says whose it is.
export const ours = `oversix ${root}`;
export const ourVersion = `${ours} ${here.pathname.split("/").at(-2)}`;

/** Leaves a download where the service worker will find it, so that it is not fetched twice. */
export async function keep(url, body) {
  try {
    const response = body instanceof Response ? body : new Response(body);
    const kept = await caches.match(url);
    if (!kept) await (await caches.open(`${ourVersion} early`)).put(url, response);
  } catch {
    // Plain http, or no storage. offline.js says so.
  }
}
