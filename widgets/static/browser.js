// The few things that Python can't do from where it sits: cookies, files, paper and a ticking clock.
import { face } from "./faces.js";

// Our server keeps a browser's tokens where no script can read them, and tells the kernel itself.
// `oversix lab` writes them into its page. Under any other Jupyter, this script keeps one.
const COOKIE = "oversix_learners";
const KEEP = 400 * 24 * 60 * 60; // seconds: the longest that browsers allow, renewed on each visit
const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

const ownTokens = () =>
  (document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1] ?? stored())?.split(".") ?? [];

// Ports share cookies, so our server may have taken this one over. They don't share storage.
function stored(text) {
  try {
    return text ? localStorage.setItem(COOKIE, text) : localStorage.getItem(COOKIE);
  } catch {
    return null; // the browser is set to keep nothing
  }
}

export const tokens = () => config.oversixTokens ?? ownTokens();

function keepTokens(list) {
  if (!list.length) return;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${COOKIE}=${list.join(".")}; path=/; max-age=${KEEP}; SameSite=Lax${secure}`;
  stored(list.join("."));
}

keepTokens(ownTokens());

// From a frame of its own, so that none of the page around it reaches the paper.
function printOut(html) {
  document.querySelector(".o6-paper")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: html, tabIndex: -1 });
  Object.assign(frame, { className: "o6-paper o6-unseen", title: "For printing" });
  frame.onload = () => {
    for (const card of frame.contentDocument.querySelectorAll("[data-card]:empty")) {
      card.innerHTML = face(card.dataset.card);
    }
    frame.contentWindow.print();
  };
  document.body.append(frame);
}

// Where the device has a share sheet, its button comes before the one that copies.
export function offerShareSheet(holder) {
  if (!navigator.share) return;
  for (const copy of holder.querySelectorAll("[data-copy] > button")) {
    copy.insertAdjacentHTML(
      "beforebegin",
      '<button type="button" class="o6-button o6-main" data-key="sheet">Send it…</button>',
    );
  }
}

export function passOn(button) {
  const source = button.closest("[data-copy]").firstElementChild;
  const text = source.textContent;
  if (button.dataset.key === "sheet") {
    // Closing the sheet counts as a failure, and needs no word.
    return navigator.share(/\s/.test(text) ? { text } : { url: text }).catch(() => {});
  }
  // The clipboard API needs HTTPS, which a home network lacks.
  getSelection().selectAllChildren(source);
  if (document.execCommand("copy")) button.textContent = "Copied";
}

export function obey({ remember, download, print, resume, arrived, query }, el) {
  if (remember) keepTokens([remember]);
  if (download) {
    const data = download.text ?? Uint8Array.from(atob(download.base64), (c) => c.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([data]));
    Object.assign(document.createElement("a"), { href, download: download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
  if (print) printOut(print);
  // So that a reload comes back to the same thing.
  if (query !== undefined && "o6Page" in document.body.dataset) {
    history.replaceState(null, "", location.pathname + (query && `?${query}`));
  }
  // A link has done its job once followed: a reload should resume, not follow it again.
  if (arrived && "o6Page" in document.body.dataset) history.replaceState(null, "", location.pathname);
  // The questions above are still filling in their answers.
  if (resume) setTimeout(() => (el.querySelector(".o6-all-of-it") ?? el).scrollIntoView(), 400);
}

// Only a display: Python holds the deadline.
export function countDown(dial, done) {
  if (!dial) return null;
  const ends = Date.now() + 1000 * dial.dataset.countdown;
  const tick = () => {
    const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    dial.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left) return;
    clearInterval(clock);
    try {
      done();
    } catch {
      // A page that is reloading has let go of its kernel, and has nobody left to tell.
    }
  };
  const clock = setInterval(tick, 250);
  return clock;
}
