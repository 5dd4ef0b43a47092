"""The course as a static site, which runs in the visitor's browser and needs no server.

build/ writes the site, wasm/ compiles the coach for it, and browser/ and static/ run in it. It may
import the app's pages and all below them. Only the command line imports it.
"""
