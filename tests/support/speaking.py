"""A page's own protocol without a browser: HTTP, the kernel's websocket, a widget's messages.

It fetches no scripts and draws nothing, so one process can be a whole class.
"""

import asyncio
import json
import re
import socket
import uuid
from html import unescape
from http.cookies import SimpleCookie
from urllib.parse import urljoin

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.netutil import Resolver
from tornado.websocket import websocket_connect

PATIENCE = 120  # seconds


class Loopback(Resolver):
    """Every name is this machine, so no test can reach another."""

    async def resolve(self, host, port, family=0):
        return [(socket.AF_INET, ("127.0.0.1", port))]


class Phone:
    """One browser's cookies. `trust` is the certificate to accept for HTTPS."""

    def __init__(self, trust=None):
        self.cookies = {}
        self._trust = trust and str(trust)

    @property
    def tokens(self):
        return self.cookies["oversix_learners"].split(".")

    def request(self, address, headers=(), **options):
        jar = "; ".join(f"{name}={value}" for name, value in self.cookies.items() if value)
        return HTTPRequest(
            address,
            headers={"Cookie": jar, **dict(headers)},
            follow_redirects=False,
            connect_timeout=PATIENCE,
            request_timeout=PATIENCE,
            ca_certs=self._trust,
            **options,
        )

    async def fetch(self, address, **options):
        client = AsyncHTTPClient(force_instance=True, resolver=Loopback())
        try:
            response = await client.fetch(self.request(address, **options), raise_error=False)
        finally:
            client.close()
        for header in response.headers.get_list("Set-Cookie"):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(header).items()}
        if response.code in (301, 302, 303):
            return await self.fetch(urljoin(address, response.headers["Location"]))
        return response

    async def open(self, address):
        response = await self.fetch(address)
        assert response.code == 200, (response.code, response.body)
        page = Page(self, response.effective_url, response.body.decode())
        await page.connect()
        return page


class Page:
    def __init__(self, phone, address, source):
        self.phone, self.address, self.source = phone, address, source
        self.origin = "/".join(address.split("/")[:3])
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', source)[1]
        self.models = {}  # each widget's state, by id
        self.closed = False
        self._session = str(uuid.uuid4())
        self._news = asyncio.Event()
        self._handled = set()

    async def connect(self):
        """As ipywidgets does: ask for every widget's state. Then greet the panels that want it."""
        channels = f"/api/kernels/{self.kernel_id}/channels?session_id={self._session}"
        request = self.phone.request("ws" + self.origin[4:] + channels, {"Origin": self.origin})
        self._socket = await websocket_connect(
            request, on_message_callback=self._hear, compression_options={}, resolver=Loopback()
        )
        control = {"comm_id": str(uuid.uuid4())}
        opening = control | {"target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", opening, version="1.0.0")
        self._send("comm_msg", control | {"data": {"method": "request_states"}})
        await self.until(lambda: self.models)
        for model, state in list(self.models.items()):
            if state.get("shown", {}).get("greets"):
                await self.press("greet", model=model)

    @property
    def panel(self):
        return [model for model, state in self.models.items() if "shown" in state][-1]

    @property
    def html(self):
        return self.models[self.panel]["shown"]["frames"][-1]["html"]

    def choices(self, act):
        """The value of each button that does this, and may be pressed."""
        buttons = re.findall(r"<button[^>]*>", self.html)
        live = [each for each in buttons if f'data-act="{act}"' in each and "disabled" not in each]
        return [unescape("".join(re.findall(r' value="([^"]*)"', each))) for each in live]

    async def press(self, act, value="", *, picked=(), model=None, **fields):
        model = model or self.panel
        press = {"act": act, "value": value, "fields": fields, "picked": list(picked)}
        press["step"] = self.models[model]["shown"]["step"]
        await self.tell(model, press | {"address": self.address, "cookie": ""})

    async def tell(self, model, content):
        """Returns when the kernel has dealt with the message, and all its replies are here."""
        data = {"method": "custom", "content": content}
        sent = self._send("comm_msg", {"comm_id": model, "data": data})
        await self.until(lambda: sent in self._handled)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                assert not self.closed, "the server hung up"
                self._news.clear()
                await self._news.wait()

    def hang_up(self):
        """As a phone does when it sleeps."""
        self._socket.close()

    async def leave(self):
        """As a tab does when it closes."""
        self.hang_up()
        await self.phone.fetch(
            f"{self.origin}/voila/api/shutdown/{self.kernel_id}",
            method="POST",
            body="",
            headers={"X-XSRFToken": self.phone.cookies.get("_xsrf", ""), "Origin": self.origin},
        )

    def _send(self, kind, content, **metadata):
        header = {"msg_id": str(uuid.uuid4()), "msg_type": kind, "session": self._session}
        header |= {"username": "", "version": "5.3", "date": "2027-01-01T00:00:00Z"}
        message = {"header": header, "parent_header": {}, "metadata": metadata, "content": content}
        self._socket.write_message(json.dumps(message | {"channel": "shell"}))
        return header["msg_id"]

    def _hear(self, text):
        self._news.set()
        if text is None:
            self.closed = True
            return
        if isinstance(text, bytes):  # a file on offer
            return
        message = json.loads(text)
        content = message["content"]
        if content.get("execution_state") == "idle":
            self._handled.add(message["parent_header"].get("msg_id"))
        match content.get("data"):
            case {"method": "update_states", "states": states}:
                self.models = {model: each["state"] for model, each in states.items()}
            case {"method": "update", "state": state} if content["comm_id"] in self.models:
                self.models[content["comm_id"]] |= state
