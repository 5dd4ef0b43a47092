import socket
import subprocess
from urllib.error import HTTPError

import psutil
import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, is_alive, kernel_of, running, wait_for

from oversix.app.cli import USUAL_PORT
from oversix.app.server.ports import listen

LESSON = "lessons/whist/02-who-wins.ipynb"


@pytest.mark.parametrize(
    "path",
    [
        "pyproject.toml",
        "exercises/lessons.jsonl",
        "voila/files/app/home.ipynb",
        "voila/render/app/home.ipynb",
        "voila/api/contents/lessons/whist/01-first-hand.ipynb",
        "voila/tree",
        "exercises/my-record.ipynb",
        "lessons/whist/../../README.md",
    ],
)
def test_only_pages_are_served(server, path):
    with pytest.raises(HTTPError) as refusal:
        server.get(path)
    assert refusal.value.code == 404
    assert "There is no such page" in refusal.value.read().decode()


def test_only_this_machine_is_served(server):
    listening = psutil.Process(server.process.pid).net_connections("tcp")
    assert {each.laddr.ip for each in listening if each.status == "LISTEN"} == {"127.0.0.1"}
    with pytest.raises(HTTPError, match="403"):
        server.get(Host="cards.example")


def test_leaving_a_page_releases_its_kernel(server, visit):
    page = visit(server.url)
    kernel = kernel_of(server, page)
    page.goto("about:blank")
    assert wait_for(lambda: not kernel.is_running(), "the kernel to stop")


def test_a_dead_kernel_is_announced(server, visit):
    page = visit(server.url + LESSON)
    kernel_of(server, page).kill()
    expect(page.get_by_text("This page has stopped")).to_be_visible()
    page.get_by_role("link", name="Carry on").click()
    expect(page.get_by_role("button", name="King of hearts").first).to_be_visible()


def test_a_port_in_use_matters_only_if_it_was_asked_for(tmp_path):
    usual = listen(None, USUAL_PORT)[0]
    with usual, running(tmp_path, OVERSIX) as started:
        assert f":{usual.getsockname()[1]}/" not in started.url
        children = psutil.Process(started.process.pid).children(recursive=True)
    assert children
    assert wait_for(lambda: not any(map(is_alive, children)), "its kernels and workers to stop")

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for command in ([OVERSIX], [OVERSIX, "lab"]):
            result = subprocess.run([*command, "--port", port], capture_output=True, text=True)
            assert result.returncode == 1
            assert f"Can't use port {port}: it is in use" in result.stderr


def test_a_widget_that_ipywidgets_gave_up_on_is_drawn_after_all(server, visit):
    page = visit(server.url + LESSON, ready="[data-card]")
    given_up = "output => output.replaceChildren('Error displaying widget: model not found')"
    question = page.locator(".o6-output").first
    question.evaluate(given_up)
    question.get_by_role("button", name="Three of hearts").click()
    expect(question.locator(".o6-note")).to_contain_text("Right")
