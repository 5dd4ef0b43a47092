// Makes the snapshot. Without one, pages only start more slowly.
import { startPython, web } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

async function make() {
  const settings = () => ({ ...web.settings(), _makeSnapshot: true });
  const python = await startPython({ ...web, settings, snapshot() {} });
  await python.fetchPacks("records", "pages");
  python.runPython("from oversix.app.site.browser import snapshot; snapshot.import_everything()");
  await keepSnapshot(python.makeMemorySnapshot());
}

make().catch(console.warn).finally(() => postMessage("ended"));
