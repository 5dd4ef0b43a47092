// Opens every page as a newcomer would, for its first drawing and to see which files it reads.
import { json } from "node:stream/consumers";
import { startFrom } from "./starting.mjs";

const { assets, stages } = await json(process.stdin);
const [read, needs, news] = [new Set(), {}, {}];
const python = await startFrom(assets, (name) => read.add(name));
needs.boot = [...read];
const records = python.pyimport("oversix.app.site.browser.records");
const tab = python.pyimport("oversix.app.site.browser.tab").Tab({ after() {}, ask_coach() {} });
for (const [stage, { notebooks, code }] of Object.entries(stages)) {
  for (const notebook of notebooks) {
    python.pyimport("importlib").reload(records).install(); // a device with nothing stored
    tab.open(notebook, "https://example.org/", notebook);
    news[notebook] = JSON.parse(tab.news());
  }
  python.runPython(code);
  needs[stage] = [...read];
}
console.log(JSON.stringify({ needs, news }));
