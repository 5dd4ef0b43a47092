"""What `oversix site` does on the builder's machine. None of it is shipped to a browser.

It may import the rest of the site, and the packages of the `site` extra.
"""


class BuildError(Exception):
    """The site can't be built. The message says why, and what to do about it."""
