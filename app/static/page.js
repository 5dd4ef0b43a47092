// What a served page needs besides its widgets: the theme, and noticing that its kernel has gone.

const dark = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => (document.documentElement.dataset.jpThemeLight = !dark.matches);
dark.addEventListener("change", setTheme);
setTheme();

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
  doubts = kernel.connectionStatus === "connected" ? 0 : doubts + 1;
  document.getElementById("o6-closed").hidden = !gone && doubts < 6;
}, 500);
