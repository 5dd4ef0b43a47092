// Keeps the records' image in IndexedDB. docs/formats.md describes what is stored.

const STORE = "records";
const HEAD = "head";
const CHUNK = 32768; // bytes
const CHUNKS = IDBKeyRange.bound(0, Infinity);
const RETRY_AFTER = 3000; // ms between tries while storage fails, unless there is more to store
const PATIENCE = 15000; // ms to wait for the browser, or for another tab that has been frozen

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const ended = (transaction) =>
  new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("The write was undone."));
  });

function inTime(promise, patience) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), patience);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function split(image) {
  const count = Math.ceil(image.length / CHUNK);
  return Array.from({ length: count }, (_, n) => image.subarray(n * CHUNK, (n + 1) * CHUNK));
}

// With a chunk missing, Python is given no bytes, which it takes for a damaged record.
function joined(chunks, size) {
  if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) return new Uint8Array();
  const image = new Uint8Array(size);
  chunks.forEach((chunk, n) => image.set(chunk, n * CHUNK));
  return image;
}

function same(a, b) {
  if (a.length !== b?.length || a.length % 4) return false;
  const [x, y] = [a, b].map((bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, a.length / 4));
  for (let i = 0; i < x.length; i++) if (x[i] !== y[i]) return false;
  return true;
}

const troubleOf = (error) =>
  ({ QuotaExceededError: "full", TimeoutError: "busy" })[error?.name] ?? "refused";

// `load(image)` is given a Uint8Array. `changed()` gives one that is ours to keep, or nothing.
// `stored()` is told that the last of those has been committed.
export function openStorage(name, { load, changed, stored }) {
  let database = null;
  let stamp = null; // of the stored image that Python's began as
  let chunks = []; // of that image
  let unstored = null; // Python's image, while it differs
  let trouble = "";
  let failedAt = 0;
  let queue = Promise.resolve();

  async function connect() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const opened = await answer(request);
    opened.onversionchange = () => opened.close();
    return opened;
  }

  // The transaction is the lock between tabs, and we hold it once it has answered.
  async function lock() {
    const patience = trouble === "busy" ? PATIENCE / 30 : PATIENCE;
    const transaction = (await inTime((database ??= connect()), patience)).transaction(STORE, "readwrite");
    const [store, end] = [transaction.objectStore(STORE), ended(transaction)];
    return { store, end, head: await inTime(answer(store.get(HEAD)), patience) };
  }

  // Safari drops connections, and so does clearing the site's data.
  function lockAgain(error) {
    if (troubleOf(error) === "busy") throw error;
    database?.then((old) => old.close()).catch(() => {});
    database = null;
    return lock();
  }

  async function read({ store, head }) {
    if (!head) {
      [stamp, chunks] = [null, []]; // if it has been cleared, the next write puts all of it back
    } else if (head.stamp !== stamp) {
      const image = joined(await answer(store.getAll(CHUNKS)), head.size);
      load(image);
      [stamp, chunks, unstored] = [head.stamp, split(image), null];
    }
  }

  async function write({ store, end }) {
    const [next, head] = [split(unstored), { stamp: Math.random(), size: unstored.length }];
    try {
      // A copy, because storing a view would store the whole buffer behind it.
      next.forEach((chunk, n) => same(chunk, chunks[n]) || store.put(chunk.slice(), n));
      if (next.length < chunks.length) store.delete(IDBKeyRange.bound(next.length, Infinity));
      store.put(head, HEAD);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    const failure = await end;
    if (failure) throw failure;
    [stamp, chunks, unstored] = [head.stamp, next, null];
    stored();
  }

  async function take(work) {
    const fail = (error) => void ([trouble, failedAt] = [troubleOf(error), performance.now()]);
    const due = !trouble || performance.now() - failedAt > RETRY_AFTER;
    let held = null;
    if (due || trouble !== "busy") {
      held = await lock()
        .catch(lockAgain)
        .then((got) => read(got).then(() => got))
        .catch(fail);
    }
    try {
      work();
    } finally {
      const image = changed();
      unstored = image ?? unstored;
      if (held && !unstored) trouble = "";
      else if (held && (image || due)) await write(held).then(() => (trouble = ""), fail);
    }
    return trouble;
  }

  // Runs `work` once, after every earlier turn. Gives "", "full", "refused" or "busy".
  return function turn(work) {
    const taken = queue.then(() => take(work));
    queue = taken.catch(() => {});
    return taken;
  };
}
