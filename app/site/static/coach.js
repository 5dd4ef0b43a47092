// The page worker's end of the coach's worker. Jobs and replies are bytes that only Python reads.
// An empty reply means that there is no answer, and the next job then starts a new worker.

const NO_ANSWER = new Uint8Array();
// A job can only be stopped with its worker, which is dear to start, so it gets this long to end.
const GRACE = 20_000;
// WebAssembly never gives memory back, so a worker that is handed this many bytes is not kept.
const HUGE = 2_000_000;

let worker = null;
let ready = false;
let running = null;
let waiting = null;
let lastChance = null;

export function warmCoach() {
  if (worker) return;
  worker = new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault(); // or it would count as a failure of the page's worker
    died();
  };
  worker.onmessage = ({ data }) => {
    if (data === "died") return died();
    if (data === "ready") ready = true;
    else finish(data, Math.max(running.request.length, data.length) > HUGE);
    next();
  };
}

/** Whatever was asked before, and is still unanswered, is no longer wanted. */
export function askCoach(request) {
  return new Promise((resolve) => {
    waiting?.resolve(NO_ANSWER);
    waiting = { request, resolve };
    if (running) lastChance ??= setTimeout(died, running.request.length > HUGE ? 0 : GRACE);
    next();
  });
}

function next() {
  if (running || !waiting) return;
  warmCoach();
  if (!ready) return;
  [running, waiting] = [waiting, null];
  worker.postMessage(running.request);
}

function finish(reply, retire) {
  clearTimeout(lastChance);
  running?.resolve(reply);
  running = lastChance = null;
  if (!retire) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  [worker, ready] = [null, false];
}

function died() {
  // One that could not even start is not tried again until somebody asks again.
  if (!ready) [running, waiting] = [waiting, null];
  finish(NO_ANSWER, true);
  next();
}
