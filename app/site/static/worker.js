// Runs a tab's pages in Python, one turn at a time, and posts what they draw.
import { askCoach, warmCoach } from "./coach.js";
import { startPython } from "./python.js";
import { makeSnapshot } from "./snapshot.js";
import { openStorage } from "./storage.js";

const LULL = 1500; // ms after the first page is ready before anything else is fetched
const RETRY_AFTER = 5000; // ms between tries to save, while that fails
let retry;
let visit; // which of the tab's pages Python has open

const fail = (error) => {
  console.error(error);
  postMessage({ failed: String(error?.message ?? error) });
};
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

function bytesOf(proxy) {
  const bytes = proxy?.toJs();
  proxy?.destroy();
  return bytes;
}

async function start() {
  const python = await startPython();
  const recordsFetched = python.fetchPacks("records").catch(() => {}); // a read would try again
  const wake = (...what) => recordsFetched.then(() => turn(() => tab.wake(...what)));
  const records = python.pyimport("oversix.app.site.browser.records");
  const inTurn = openStorage(`oversix ${new URL("../..", import.meta.url).pathname}`, {
    load: (image) => tab.load(image),
    changed: () => bytesOf(records.changed()),
    stored: () => (records.stored(), postMessage({ stored: true })),
  });
  const tab = python.pyimport("oversix.app.site.browser.tab").Tab({
    after: (number, seconds) => void setTimeout(wake, 1000 * seconds, number),
    ask_coach(number, request) {
      askCoach(request.toJs()).then((answer) => wake(number, answer));
    },
  });

  async function turn(work) {
    let told;
    const trouble = await inTurn(() => {
      try {
        work();
        told = { visit, news: tab.news() };
      } catch (error) {
        fail(error);
      }
    });
    postMessage({ ...told, trouble });
    clearTimeout(retry);
    if (trouble) retry = setTimeout(turn, RETRY_AFTER, () => {});
  }

  return { python, tab, turn };
}

async function fetchTheRest(python) {
  try {
    for (const name of ["records", "pages", "coach"]) await python.fetchPacks(name);
    await Promise.all([makeSnapshot().then(warmCoach), python.fetchPacks("rest")]);
  } catch {
    return setTimeout(fetchTheRest, 10000, python); // the signal may come back
  }
  postMessage({ fetched: true });
}

async function obey({ python, tab, turn }, { open, widget, press, files, ...about }) {
  if (!open) {
    return turn(() => about.visit === visit && tab.press(widget, JSON.stringify(press), ...files));
  }
  await python.fetchPacks(...open.packs);
  const first = visit === undefined;
  await turn(() => {
    visit = about.visit;
    if (open.notebook) tab.open(open.notebook, open.address, open.seed);
    else tab.leave();
  });
  if (first) setTimeout(fetchTheRest, LULL, python);
}

const started = start();
let queue = started;
onmessage = ({ data }) => {
  queue = queue.then(async () => obey(await started, data)).catch(fail);
};
