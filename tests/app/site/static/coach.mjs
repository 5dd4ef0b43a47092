// Plays a list of events to coach.js, with workers and a clock that do only as they are told.
import { readFileSync } from "node:fs";

const { module, events } = JSON.parse(readFileSync(0, "utf8"));
const [workers, timers, replies] = [[], new Set(), {}];
globalThis.Worker = class {
  given = [];
  constructor() {
    workers.push(this);
  }
  postMessage = (request) => this.given.push(request.length);
  terminate = () => this.given.push("stopped");
};
globalThis.setTimeout = (ring) => (timers.add(ring), ring);
globalThis.clearTimeout = (ring) => timers.delete(ring);

const { askCoach } = await import(module);
for (const event of events) {
  const worker = workers.at(-1);
  if (typeof event === "number") {
    askCoach(new Uint8Array(event)).then((reply) => (replies[event] = reply.length > 0));
  } else if (event === "time passes") timers.forEach((ring) => ring());
  else if (event === "error") worker.onerror(new Event("error"));
  else worker.onmessage({ data: event === "reply" ? Uint8Array.of(1) : event });
  await null;
}
console.log(JSON.stringify({ given: workers.map((worker) => worker.given), replies }));
