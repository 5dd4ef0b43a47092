// A copy of Python's memory with oversix imported. It is made on the device, to spare a download.
import { kept, ourVersion } from "./caching.js";

const ADDRESS = new URL("snapshot", import.meta.url);
const cacheName = `${ourVersion} snapshot`;
const ROOM = 200e6; // bytes that must be free, so that it never crowds out the records

export const readSnapshot = async () => (await kept(ADDRESS))?.arrayBuffer().catch(() => undefined);

export async function keepSnapshot(bytes) {
  await (await caches.open(cacheName)).put(ADDRESS, new Response(bytes));
}

// In a worker of its own, which is ended afterwards to give its memory back.
export async function makeSnapshot() {
  if (!globalThis.caches || (await kept(ADDRESS))) return;
  const { quota, usage } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  if (quota - usage < ROOM) return;
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  await new Promise((done) => (worker.onmessage = worker.onerror = done));
  worker.terminate();
}
