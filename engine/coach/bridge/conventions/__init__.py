"""The conventions that a table can switch, each in the module named for its field of `System`.

While its switch is on, a module's `rules(at)` come before those of `sayc`, which it may import,
and the convention card lists the calls after each auction in its `CARD`.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from oversix.engine.bridge.system import System

MODULES = {each.name: import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)}


def in_use(system: System) -> list[ModuleType]:
    return [
        MODULES[name] for name in system.described() if name in MODULES and getattr(system, name)
    ]
