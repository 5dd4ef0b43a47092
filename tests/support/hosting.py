"""The static site: building it, serving it as a plain host would, and running Python on it."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from oversix.app.site.build.node import run_script

SUB_PATH = "/our%20club/cards/"


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/nowhere")

    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(ConnectionError):  # a page may be closed at any time
            super().do_GET()

    def log_message(self, *details):
        pass


class Host(ThreadingHTTPServer):
    """Python's own file server, under a sub-path. `folder` may be changed while it runs."""

    request_queue_size = 64

    def __init__(self, folder, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder, self.asked = folder, []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def hosted(folder, handler=Files):
    host = Host(folder, handler)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


def in_pyodide(site, code):
    """Runs code under node on the site's own files. Its last line must give a JSON text."""
    (assets,) = Path(site, "assets").iterdir()
    return json.loads(
        run_script(Path(__file__).with_name("in_pyodide.mjs"), assets=assets, code=code)
    )
