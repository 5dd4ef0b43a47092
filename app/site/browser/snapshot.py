"""What a snapshot of Python's memory holds. Starting from one spares later visits the imports."""

import gc
import pkgutil
import sys
from contextlib import suppress
from importlib import import_module

import oversix

# A snapshot can't hold a compiled library, and the others are seldom needed.
LEFT_OUT = ("numpy", "pandas", "alembic", "chardet")


def import_everything() -> None:
    import_module("oversix.app.site.browser.tab")  # first, for its stand-ins
    import_module("sqlalchemy.dialects.sqlite")
    sys.modules.update(dict.fromkeys(LEFT_OUT))  # type: ignore[arg-type]
    for found in pkgutil.walk_packages(oversix.__path__, "oversix."):
        with suppress(ImportError):
            import_module(found.name)
    for name in LEFT_OUT:
        del sys.modules[name]
    gc.collect()
    gc.freeze()
