"""Opening the notebooks in JupyterLab."""

import hashlib
import json
from pathlib import Path

import click
import jinja2
from tornado.web import RequestHandler

from oversix.app.server.cookies import know_browser
from oversix.app.server.pages import HOME, ROOT, notebooks
from oversix.app.server.ports import LARGEST_MESSAGE, LOOPBACK
from oversix.app.server.upkeep import upkeep
from oversix.exercises.study import own_lessons

COPIED = ".copied.json"  # the fingerprint of each notebook as oversix last wrote it


def _fingerprint(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def copy_notebooks(folder: Path) -> list[str]:
    """Bring the user's copy up to date, and return the notebooks left alone as edited."""
    try:
        copied = dict(json.loads((folder / COPIED).read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        copied = {}  # with no record, whatever differs counts as edited
    edited = []
    for page in notebooks():
        ours, theirs = ROOT / page, folder / page
        if theirs.exists() and _fingerprint(theirs) not in (copied.get(page), _fingerprint(ours)):
            edited.append(page)
            continue
        theirs.parent.mkdir(parents=True, exist_ok=True)
        if not theirs.exists() or _fingerprint(theirs) != _fingerprint(ours):
            theirs.write_bytes(ours.read_bytes())
        copied[page] = _fingerprint(ours)
    (folder / COPIED).write_text(json.dumps(copied, indent=1), encoding="utf-8")
    return edited


def _workspace() -> Path:
    folder = own_lessons.workspace()
    try:
        edited = [] if folder == ROOT else copy_notebooks(folder)
        (folder / own_lessons.FOLDER).mkdir(exist_ok=True)
    except OSError as error:
        raise click.ClickException(
            f"Can't keep the notebooks in {folder}: {error.strerror}. "
            "Set OVERSIX_HOME to a folder that you can write to."
        ) from None
    for page in edited:
        click.echo(f"Keeping your own {page}. Delete it to get the original back.", err=True)
    return folder


def _tell_tokens(handler: RequestHandler, config: dict[str, object]) -> dict[str, object]:
    """Ports share cookies, so a browser is the same learner here as on the served pages."""
    return config | {"oversixTokens": know_browser(handler)}


def _add_shims(templates: jinja2.Environment) -> None:
    """JupyterLab has no setting for a script that must run before its own."""
    assert templates.loader
    page = templates.loader.get_source(templates, "index.html")[0]
    shims = (ROOT / "app" / "static" / "shims.js").read_text(encoding="utf-8")
    ours = {"index.html": page.replace("<head>", f"<head><script>{shims}</script>", 1)}
    templates.loader = jinja2.ChoiceLoader([jinja2.DictLoader(ours), templates.loader])


def open_lab(port: int, *, open_browser: bool) -> None:
    folder = _workspace()
    click.echo(f"The notebooks are in {folder}", err=True)
    click.echo("In each one, choose Run > Run All Cells to deal the cards.", err=True)
    click.echo(f"Save lessons of your own in {own_lessons.FOLDER}.", err=True)
    click.echo("To start from one of ours, see oversix copy-lesson --help.", err=True)
    from jupyterlab.labapp import LabApp

    settings = {
        "ServerApp.root_dir": folder,
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.open_browser": open_browser,
        "ServerApp.allow_root": True,
        "ServerApp.kernel_spec_manager_class": "oversix.app.kernels.manager.ThisPython",
        "LabApp.open_browser": open_browser,
        "LabApp.default_url": f"/lab/tree/{HOME}",
        "ServerApp.tornado_settings": {"websocket_max_message_size": LARGEST_MESSAGE},
        # These two keep JupyterLab from asking other hosts for news, updates and extensions.
        "LabApp.app_settings_dir": ROOT / "app" / "lab-settings",
        "LabApp.extension_manager": "readonly",
    }
    with upkeep():
        server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
        server.web_app.settings["page_config_hook"] = _tell_tokens
        _add_shims(server.web_app.settings["lab_jinja2_env"])
        server.start()
