"""A file that is read before its pack has come, in Safari's engine."""

import time

from support import engines
from support.hosting import Files, hosted

WORKER = """
import { startPython } from "%s";
startPython().then((python) => {
  const list = python.runPython("list");
  // Proxies to finalize, and enough other garbage for a collection to find them.
  for (let made = 0; made < 30000; made++) {
    list();
    if (made %% 100 === 0) new Uint8Array(1e6).fill(1);
  }
  const sum = python.runPython("import chardet, numpy; int(numpy.arange(4).sum())");
  setTimeout(() => postMessage(sum), 500);
});
"""
RUN = """
const [source, done] = arguments;
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const worker = new Worker(address, { type: "module" });
worker.onmessage = worker.onerror = (event) => done(event.data ?? event.message);
"""


class Slow(Files):
    def do_GET(self):
        if self.path.endswith(("coach.pack", "rest.pack")):
            time.sleep(1)
        super().do_GET()


def test_python_waits_for_it_and_the_worker_lives(site, tmp_path):
    (script,) = site.glob("assets/*/python.js")
    with hosted(site, Slow) as host, engines.webkit(tmp_path) as safari:
        safari.navigate(f"{host.url}licences.html")
        safari.set_script_timeout(90)
        source = WORKER % (host.url + script.relative_to(site).as_posix())
        assert safari.execute_async_script(RUN, source) == 6
