// Releases a served page's kernel, and notices when it has gone.

// Voilà calls this while a slow cell runs.
window.voila_heartbeat = () => {};

// Voilà releases the kernel on "beforeunload", which phones do not send.
let released = false;
addEventListener("beforeunload", () => (released = true));
addEventListener("pagehide", () => released || dispatchEvent(new Event("beforeunload")));
addEventListener("pageshow", (event) => event.persisted && location.reload());

// ipywidgets waits two seconds for a model, and gives up for good if it comes just then. On a slow
// phone it sometimes does.
function drawWhatWasGivenUp(manager) {
  for (const output of document.querySelectorAll(".o6-output")) {
    const { model } = output.dataset;
    if (!output.textContent.endsWith("model not found") || !manager.has_model(model)) continue;
    output.replaceChildren();
    manager
      .get_model(model)
      .then((found) => manager.create_view(found))
      .then(({ luminoWidget }) => luminoWidget.constructor.attach(luminoWidget, output));
  }
}

const holdsTyping = () =>
  [...document.querySelectorAll("input[type=text], textarea")].some((f) => f.value !== f.defaultValue);

// Say whether the server or only this page has stopped. Reload unasked where others are waiting,
// and when the server comes back, unless that would lose what was typed.
let asking = false;
async function comeBack(banner) {
  if (asking) return;
  asking = true;
  const asked = { cache: "no-store", signal: AbortSignal.timeout(4000) };
  const answer = await fetch("/static/icon.svg", asked).catch(() => null);
  const returned = banner.dataset.server === "down" && !holdsTyping();
  if (answer?.ok && (returned || "live" in banner.dataset)) return location.reload();
  banner.dataset.server = answer?.ok ? "up" : "down";
  setTimeout(() => (asking = false), 2000);
}

let gone = false; // a restarted kernel answers again, but has forgotten the page
let doubts = 0;
const watched = new WeakSet();
setInterval(() => {
  const kernel = window.jupyterapp?.widgetManager?.kernel;
  if (!kernel) return;
  drawWhatWasGivenUp(window.jupyterapp.widgetManager);
  if (!watched.has(kernel)) {
    watched.add(kernel);
    kernel.statusChanged.connect((_, status) => (gone ||= /restarting|dead/.test(status)));
  }
  const connected = kernel.connectionStatus === "connected";
  if (connected && doubts) document.dispatchEvent(new Event("o6-reconnected"));
  doubts = connected ? 0 : doubts + 1;
  const banner = document.getElementById("o6-closed");
  const lost = gone || doubts >= 6;
  if (!lost) delete banner.dataset.server;
  else if (!document.hidden) comeBack(banner);
  banner.hidden = !banner.dataset.server;
}, 500);
