// Starts the service worker, looks for updates, and says at the foot of the page how things stand.

import { ours, ourVersion, root } from "./caching.js";

const BETWEEN_CHECKS = 10 * 60 * 1000;
const ONLINE_ONLY = "oversix needs the internet here, because";
const SAYINGS = {
  saving: "Saving the course on this device…",
  ready: "Ready to use with no internet.",
  updated: "A new version is ready. It starts when you go to another page.",
  insecure: `${ONLINE_ONLY} its address does not start with https.`,
  refused: `${ONLINE_ONLY} this browser won't keep it. Private windows often don't.`,
  full: `${ONLINE_ONLY} this device has no room to keep it.`,
  broken: `${ONLINE_ONLY} the website has a missing or changed file. It will try again.`,
  cut: "Not all of the course is on this device yet. It will carry on when you are connected.",
};
const TROUBLES = { QuotaExceededError: "full", DataError: "broken", TypeError: "cut" };

const line = Object.assign(document.createElement("p"), { id: "o6-offline" });
const installButton = Object.assign(document.createElement("a"), {
  href: "",
  role: "button",
  textContent: "Add to home screen",
  hidden: true,
});
let started = false;
let checkedAt = 0;

// The service worker keeps this version's files for as long as any tab holds this.
navigator.locks?.request(ourVersion, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault(); // or the browser's own banner would cover the cards
  installButton.hidden = false;
  installButton.onclick = (click) => {
    click.preventDefault();
    installButton.hidden = true;
    offer.prompt();
  };
});

function say(state) {
  line.dataset.state = state;
  line.textContent = SAYINGS[state];
}

function hear({ data }) {
  if (data.trouble) say(TROUBLES[data.trouble] ?? "refused");
  else say(data.version === ourVersion ? "ready" : "updated");
}

/** Not the page's controller, which may belong to another site in a folder above this one. */
async function ourRegistration() {
  const found = await navigator.serviceWorker.getRegistration(root);
  return found?.scope === root ? found : null;
}

const askIfWhole = async () => (await ourRegistration())?.active?.postMessage("look");

async function check() {
  checkedAt = Date.now();
  let registration;
  try {
    registration = await ourRegistration();
    if (registration?.active) {
      await askIfWhole();
      await registration.update();
    } else {
      say("saving");
      await navigator.serviceWorker.register(`${root}service-worker.js`);
    }
  } catch (error) {
    if (!registration?.active) say(error.name === "TypeError" ? "cut" : "refused");
  }
}

function checkIfDue() {
  const unfinished = ["saving", "cut"].includes(line.dataset.state);
  if (!document.hidden && (unfinished || Date.now() - checkedAt > BETWEEN_CHECKS)) check();
}

/** Call it once Python is up, so that the download does not delay the first mark. */
export function goOffline() {
  if (line.isConnected) return;
  const place = () => document.querySelector(".o6-footer")?.append(installButton, line);
  new MutationObserver(place).observe(document.body, { childList: true }); // each page has a footer
  place();
  if (!isSecureContext) return say("insecure");
  if (!navigator.serviceWorker || !navigator.locks) return say("refused");
  started = true;
  new BroadcastChannel(ours).onmessage = hear;
  navigator.serviceWorker.addEventListener("controllerchange", askIfWhole);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", checkIfDue);
  check();
}

/** Whether the next page must be loaded in full, because a new version has arrived. */
export async function beforeLeaving() {
  if (started) checkIfDue();
  return line.dataset.state === "updated";
}
