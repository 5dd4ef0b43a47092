"""The service worker, manifest and icons, with which a site installs and needs no network."""

import hashlib
import json
import shutil
from pathlib import Path

HERE = Path(__file__).parent
WORKER = "service-worker.js"
FELT = "#0c3d2a"
# With no id, the app is known by its start_url, so two sites on one host are two apps.
MANIFEST = {
    "name": "oversix",
    "short_name": "oversix",
    "description": "Learn Bid Whist and Bridge by playing cards",
    "lang": "en",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "theme_color": FELT,
    "background_color": FELT,
    "icons": [
        {"src": f"{name}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in [
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("icon-maskable", 512, "maskable"),
        ]
    ],
}


def finish(folder: Path, version: str) -> None:
    """The last step of a build, since the service worker lists everything else in the folder."""
    for source in [*(HERE / "icons").glob("*.png"), HERE / "404.html"]:
        shutil.copyfile(source, folder / source.name)
    (folder / "manifest.webmanifest").write_bytes(json.dumps(MANIFEST).encode())
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    files = {name: _sum(path) for name, path in sorted(paths.items()) if path.is_file()}
    script = (HERE.parent / "static" / WORKER).read_text("utf-8")
    release = hashlib.sha256((json.dumps(files) + script).encode()).hexdigest()[:12]
    site = json.dumps({"version": version, "release": release, "files": files}, indent=0)
    (folder / WORKER).write_bytes(f"const SITE = {site};\n{script}".encode())
    # For GitHub Pages, and for Git, whose change of a line ending would be a change of the sum.
    (folder / ".nojekyll").touch()
    (folder / ".gitattributes").write_bytes(b"* -text\n")


def _sum(path: Path) -> str:
    """A page is also stamped with it, and so is still known after a host has rewritten it."""
    content = path.read_bytes()
    found = hashlib.sha256(content).hexdigest()
    if path.suffix == ".html":
        end = content.rindex(b"</body>")
        stamp = f'<template data-sum="{found}"></template>'.encode()
        path.write_bytes(content[:end] + stamp + content[end:])
    return found
