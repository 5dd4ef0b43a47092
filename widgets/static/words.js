// Suit colours and glossary pop-ups, in widgets and in the notebook's own prose.
import { EVERYDAY, TERMS } from "glossary.py";

const SUIT_CLASS = { "♠": "o6-S", "♥": "o6-H", "♦": "o6-D", "♣": "o6-C" };
const NO_TERMS =
  ".o6-home li, [data-term], button, a, label, legend, summary, h1, h2, h3, dt, th, code, .o6-felt, .o6-plain";
const HOLDING = /[♠♥♦♣](?:10|[2-9AKQJ])(?: (?:10|[2-9AKQJ])\b)+/;
const SENTENCES = "p, li, .o6-note, .o6-entry-part"; // a long suit in a diagram has to wrap

const spanOf = (className) => Object.assign(document.createElement("span"), { className });

function wrap(root, pattern, wrapper) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (let node of nodes) {
    if (!pattern.test(node.nodeValue)) continue;
    if (node.parentElement?.closest("svg, option, textarea, pre")) continue;
    for (let found; (found = pattern.exec(node.nodeValue));) {
      const element = wrapper(found[0], node.parentElement);
      if (!element) break;
      const word = node.splitText(found.index);
      node = word.splitText(found[0].length);
      word.replaceWith(element);
      element.append(word);
    }
  }
}

// Not a <button>, which would let a full stop wrap onto a line of its own.
function underline(word, on) {
  const marks = { class: "o6-term", role: "button", tabindex: 0, "aria-expanded": false };
  for (const [name, value] of Object.entries(marks)) {
    if (on) word.setAttribute(name, value);
    else word.removeAttribute(name);
  }
}

// Once in a passage is enough: a page of dotted words is hard to read.
export function decorate(root, game) {
  const seen = new Set();
  const plain = (_, parent) => !parent?.closest(NO_TERMS) && spanOf("o6-plain");
  wrap(root, new RegExp(EVERYDAY, "i"), plain);
  for (const [term, { pattern, games }] of Object.entries(TERMS)) {
    if (!games.includes(game)) continue;
    wrap(root, new RegExp(pattern, "i"), (words, parent) => {
      // The second "No Trump" must not offer its "Trump".
      if (seen.has(term)) return words.includes(" ") && plain(words, parent);
      if (parent?.closest(NO_TERMS)) return null;
      seen.add(term);
      const word = document.createElement("span");
      Object.assign(word.dataset, { term, key: term, lmSuppressShortcuts: true });
      underline(word, true);
      return word;
    });
  }
  wrap(root, HOLDING, (_, parent) => parent?.closest(SENTENCES) && spanOf("o6-holding"));
  wrap(root, /[♠♥♦♣]/, (suit) => spanOf(`o6-suit ${SUIT_CLASS[suit]}`));
}

// And once on a screen, across the prose and every widget. The rest stay plain words.
let waiting = false;
export function underlineOnce() {
  if (waiting) return;
  waiting = true;
  requestAnimationFrame(() => {
    waiting = false;
    const words = [...document.querySelectorAll("[data-term]")]
      .filter((word) => !word.closest("details:not([open])"))
      .map((word) => ({ word, top: word.getBoundingClientRect().top }))
      .sort((a, b) => a.top - b.top);
    const last = new Map();
    for (const { word, top } of words) {
      const first = !(top - last.get(word.dataset.term) < innerHeight);
      if (first) last.set(word.dataset.term, top);
      if (first !== word.classList.contains("o6-term")) underline(word, first);
    }
  });
}

export function decorateProse(notebook, game) {
  if (!notebook || !game || notebook.dataset.o6Game) return;
  notebook.dataset.o6Game = game;
  const sweep = () => {
    for (const prose of notebook.querySelectorAll(".jp-RenderedMarkdown, .o6-prose")) {
      if (!prose.querySelector("[data-term], .o6-suit")) decorate(prose, game);
    }
    underlineOnce();
  };
  sweep();
  // JupyterLab draws a cell when it scrolls into view, and again after each edit.
  const fresh = (change) =>
    change.target.closest?.(".jp-MarkdownCell") ||
    [...change.addedNodes].some((node) => node.querySelector?.(".jp-RenderedMarkdown"));
  new MutationObserver((changes) => changes.some(fresh) && sweep()).observe(notebook, {
    childList: true,
    subtree: true,
  });
}

function listenForTerms() {
  const popup = Object.assign(document.createElement("div"), { className: "o6-popup" });
  popup.setAttribute("role", "status");
  document.body.append(popup);
  let open = null;
  const place = () => {
    if (!open) return;
    const word = open.getBoundingClientRect();
    const below = word.bottom + popup.offsetHeight + 12 < innerHeight;
    popup.style.left = `${Math.max(8, Math.min(word.left, document.documentElement.clientWidth - popup.offsetWidth - 8))}px`;
    popup.style.top = `${below ? word.bottom + 6 : word.top - popup.offsetHeight - 6}px`;
  };
  const show = (button) => {
    open?.setAttribute("aria-expanded", "false");
    open = button === open ? null : button;
    popup.replaceChildren();
    if (!open) return;
    open.setAttribute("aria-expanded", "true");
    const { term } = open.dataset;
    popup.append(
      Object.assign(document.createElement("strong"), { textContent: term }),
      TERMS[term].meaning,
    );
    place();
  };
  document.addEventListener("click", (event) => show(event.target.closest?.(".o6-term") ?? null));
  const onKey = (event) => {
    if (event.key === "Escape") show(null);
    if (!["Enter", " "].includes(event.key) || !event.target.matches?.(".o6-term")) return;
    event.preventDefault();
    show(event.target);
  };
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("scroll", place, true);
  document.addEventListener("toggle", underlineOnce, true);
  addEventListener("resize", underlineOnce);
}

export function showDeckChoice() {
  const on = document.documentElement.classList.contains("o6-four-colours");
  document
    .querySelectorAll("[data-o6-deck]")
    .forEach((button) => button.setAttribute("aria-pressed", on));
}

function listenForDeck() {
  const { classList } = document.documentElement;
  // Private windows may refuse storage; the choice then lasts for this page only.
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  classList.toggle("o6-four-colours", stored((store) => store.getItem("oversix-deck")) === "four");
  document.addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-o6-deck]")) return;
    const on = classList.toggle("o6-four-colours");
    stored((store) => store.setItem("oversix-deck", on ? "four" : "two"));
    showDeckChoice();
  });
}

// In JupyterLab every widget loads its own copy of this file, and the page needs these only once.
if (!document.querySelector(".o6-popup")) {
  listenForTerms();
  listenForDeck();
}
