import json

from PIL import Image

from oversix.app.site.build import offline


def finished(folder, page="<body>Hello</body>"):
    folder.mkdir()
    (folder / "index.html").write_text(page)
    offline.finish(folder, "one")
    return (folder / "service-worker.js").read_bytes()


def test_the_service_worker_changes_when_a_page_does_and_only_then(tmp_path):
    first = finished(tmp_path / "first")
    assert finished(tmp_path / "again") == first
    assert finished(tmp_path / "other", "<body>Hullo</body>") != first


def test_the_manifest_has_what_a_phone_asks_for_under_any_path(tmp_path):
    finished(site := tmp_path / "site")
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(site / icon["src"]).size) == icon["sizes"]
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert Image.open(site / "apple-touch-icon.png").convert("RGBA").getpixel((0, 0))[3] == 255
