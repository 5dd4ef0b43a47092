// Says when the record is not being saved, and when the browser won't promise to keep it.

const WHY = {
  full: "This device has no room left. Free some space, and saving starts again by itself.",
  refused:
    "This browser will not let the site store anything. It may be in private mode, or set to block cookies and site data.",
  busy: "Another oversix tab may be holding your record. Close it, and saving starts again by itself.",
};
const ABOUT_THE_RECORD = /\/app\/(progress|record)(\.html)?$/;
const TOLD = "o6-told-of-keeping";

let strip = null;
let asked = false;

function made(tag, className, ...content) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...content);
  return element;
}

function progressLink() {
  const { href } = document.querySelector('.o6-nav a[href$="progress.html"]');
  if (ABOUT_THE_RECORD.test(location.pathname)) return "this page";
  return Object.assign(made("a", "", "your progress page"), { href });
}

export function showTrouble(trouble) {
  strip?.remove();
  strip = null;
  // Where storage is refused for good, asking at each departure would only nag.
  window.onbeforeunload = trouble && trouble !== "refused" ? () => true : null;
  if (!trouble) return;
  const rescue = ["To keep a copy, go to ", progressLink(), " in this tab and press “Save everything”."];
  const words = [[WHY[trouble]], ["What you do now lasts until you close or reload this tab. ", ...rescue]];
  const summary = made("summary", "", "This is not being saved");
  const more = made("div", "o6-pad", ...words.map((parts) => made("p", "", ...parts)));
  strip = made("div", "o6 o6-unsaved o6-not-saving", made("details", "", summary, more));
  strip.setAttribute("role", "alert");
  document.querySelector("main").before(strip);
  document.querySelector(".o6-keeping")?.remove();
}

// At the foot of the page, so that nothing moves under a finger.
function warn(main) {
  if (strip || main.querySelector(".o6-keeping")) return;
  const title = made("b", "", "Your record is on this device only. ");
  const why = "This browser has not promised to keep it, and may clear it if space runs short or you stay away for a week or more.";
  const copy = ["To be safe, press “Save everything” on ", progressLink(), " now and then."];
  const installed = matchMedia("(display-mode: standalone)").matches;
  const advice = [installed ? "" : "Adding oversix to your home screen helps. ", ...copy];
  const note = made("div", "o6-note", made("p", "", title, why), made("p", "", ...advice));
  note.setAttribute("role", "note");
  main.append(made("div", "o6 o6-keeping", note));
}

// Firefox asks the player, so we ask only once there is something to keep.
// There is no navigator.storage on a plain http address.
export async function saved() {
  if (asked) return;
  asked = true;
  if ((await navigator.storage?.persist()) || localStorage.getItem(TOLD)) return;
  localStorage.setItem(TOLD, "yes");
  warn(document.querySelector("main"));
}

export async function pageShown(main, newcomer) {
  if (strip) main.before(strip);
  if (newcomer) return;
  if (ABOUT_THE_RECORD.test(location.pathname) && !(await navigator.storage?.persisted())) warn(main);
}
