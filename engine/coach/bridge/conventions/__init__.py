"""The conventions that a table can switch, each in the module named for its field of `System`.

While its switch is on, a module's `rules(at)` come before those of `sayc`, which it may import.
"""

from importlib import import_module
from pkgutil import iter_modules

from oversix.engine.coach.bridge.rules import Part

PARTS: dict[str, Part] = {
    each.name: import_module(f"{__name__}.{each.name}").rules for each in iter_modules(__path__)
}
