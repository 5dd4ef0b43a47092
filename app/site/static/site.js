// Shows a page at once, starts Python behind it, and moves between pages without starting again.
import { dropEarly } from "./caching.js";
import { pageShown, saved, showTrouble } from "./keeping.js";
import { beforeLeaving, goOffline } from "./offline.js";
import { Views } from "./views.js";

const { version } = document.documentElement.dataset;
const root = new URL(document.documentElement.dataset.root || ".", location).href;
const BEEN = `oversix-been ${root}`;
const where = () => location.pathname + location.search;
const sheet = () => document.getElementById("o6-sheet");
const state = (name) => (document.getElementById("o6-starting").dataset.state = name);
let [visit, moves, here, trouble] = [0, 0, where(), ""];
let views, failed;

// Relative to the first page, they would go astray on the next.
for (const link of document.head.querySelectorAll("link")) {
  if (!/stylesheet|preload/.test(link.rel)) link.setAttribute("href", link.href);
}

function been(now) {
  try {
    return now ? localStorage.setItem(BEEN, "yes") : localStorage.getItem(BEEN);
  } catch {
    return null; // the browser is set to keep nothing
  }
}

// From now on, every page is loaded in full, with a new Python.
function giveUp() {
  failed = true;
  dropEarly().then(() => state("failed"));
}

function hear({ data }) {
  if (data.failed) return giveUp();
  if (data.stored) return been() && saved();
  if (data.fetched) return goOffline();
  if (data.visit === visit) views.hear(JSON.parse(data.news));
  if (data.trouble !== trouble) showTrouble((trouble = data.trouble));
  here = where(); // a panel may have rewritten the address
}

// After the first cards are on the screen.
const worker = new Promise((done) => {
  const start = () => done(new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  requestAnimationFrame(() => setTimeout(start));
  setTimeout(() => document.hidden && start());
}).then((started) => Object.assign(started, { onmessage: hear, onerror: giveUp }));
const post = (message) => worker.then((started) => started.postMessage(message));

function show() {
  const main = sheet().querySelector("main");
  const { notebook, packs, drawn, newcomers } = JSON.parse(sheet().querySelector("script").text);
  const fresh = newcomers && !been() && !location.search && !location.hash;
  const mine = (visit += 1);
  const press = (pressed) => (been(true), post({ ...pressed, visit: mine }));
  main.toggleAttribute("data-linked", new URLSearchParams(location.search).has("link"));
  delete document.body.dataset.game;
  state("");
  views = new Views(main, fresh ? newcomers : drawn, press, (held) => state(held ? "held" : ""));
  post({ visit, open: { notebook, packs, address: location.href, seed: fresh ? notebook : "" } });
  here = where();
  pageShown(main, !been());
}

async function fetchPage(address) {
  const response = await fetch(address.split(/[?#]/)[0]);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return response.ok && page.documentElement.dataset.version === version ? page : null;
}

// Anything unusual is left to the browser, as an ordinary load.
async function go(address, back) {
  const move = (moves += 1);
  const updating = !trouble && beforeLeaving(); // which would lose what has not been saved
  const [page, updated] = await Promise.all([fetchPage(address).catch(() => null), updating]);
  if (move !== moves) return;
  if (updated || failed || !page) return back ? location.reload() : location.assign(address);
  if (!back) {
    history.replaceState({ scrolled: scrollY }, "");
    history[address === location.href ? "replaceState" : "pushState"](null, "", address);
  }
  views.close();
  document.title = page.title;
  sheet().replaceWith(page.getElementById("o6-sheet"));
  scrollTo(0, 0);
  show();
  if (back) scrollTo(0, history.state?.scrolled ?? 0);
  sheet().querySelector("main").focus({ preventScroll: true });
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  const special = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || special || event.defaultPrevented || link.target || link.download) return;
  if (link.closest("[data-failed]")) return event.preventDefault(), location.reload();
  if (!link.href.startsWith(root) || !link.pathname.endsWith(".html")) return;
  if (link.hash && link.pathname + link.search === where()) return;
  event.preventDefault();
  go(link.href, false);
});

addEventListener("popstate", (event) => {
  if (where() === here) return;
  event.stopImmediatePropagation(); // the panels would take it for a link within their page
  go(location.href, true);
});

show();
