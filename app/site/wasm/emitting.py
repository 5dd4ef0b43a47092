"""`python -m ... OBJECT PACKAGE...` writes those packages' compiled functions as a wasm32 object.

making.py runs this with numba set to leave its LLVM IR unoptimised, and so fit for any target.
"""

import pkgutil
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.extending import is_jitted

from oversix.app.site.wasm.calling import export_name, forms_of

TRIPLE = "wasm32-unknown-emscripten"
_typeof: Any = numba.typeof
_is_jitted: Any = is_jitted


def entry_points(packages: Iterable[str]) -> Iterator[Any]:
    """The functions marked `@compiled`."""
    for package in map(import_module, packages):
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            for each in vars(import_module(found.name)).values():
                defined_here = _is_jitted(each) and each.__module__ == found.name
                if defined_here and not each.targetoptions.get("no_cpython_wrapper"):
                    yield each


def _modules(entry: Any) -> tuple[Any, Any]:
    """The function with all that it calls, and the export through which Python calls it."""
    name, (taken, given) = export_name(entry.py_func), forms_of(entry.py_func)
    types = tuple(map(_typeof, taken.example))
    entry.compile(types)
    made = entry.overloads[types]
    if made.signature.return_type != _typeof(given and given.example):
        raise TypeError(f"{name} gives {made.signature.return_type}, unlike its annotation.")
    code = llvm.parse_assembly(entry.inspect_llvm(types))
    function = code.get_function(made.fndesc.mangled_name)
    # numba passes a place for the result, a place for an error, and then the arguments.
    kinds = [str(argument.type) for argument in function.arguments][2:]
    if "".join("d" if kind == "double" else "q" for kind in kinds) != taken.codes:
        raise TypeError(f"numba passes the arguments of {name} in a way that calling.py doesn't.")
    return code, llvm.parse_assembly(_export(name, function.name, kinds))


def _export(name: str, function: str, kinds: list[str]) -> str:
    """LLVM IR. Words are little-endian, so a pointer or a flag is read from the start of one."""
    loads = "\n".join(
        f"%at{n} = getelementptr i64, ptr %row, i32 {n}\n%word{n} = load {kind}, ptr %at{n}"
        for n, kind in enumerate(kinds)
    )
    words = "".join(f", {kind} %word{n}" for n, kind in enumerate(kinds))
    return f"""
        declare i32 @"{function}"({", ".join(["ptr", "ptr", *kinds])})
        define i32 @{name}(ptr %row) {{
            %error = alloca ptr
            {loads}
            %status = call i32 @"{function}"(ptr %row, ptr %error{words})
            ; 0 is a result, -2 is None, and anything above 0 or at -1 an exception.
            %without_none = icmp ne i32 %status, -2
            %failed = select i1 %without_none, i32 %status, i32 0
            ret i32 %failed
        }}"""


def emit(packages: Iterable[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(opt=3, reloc="pic")
    entries = list(entry_points(packages))
    whole = llvm.parse_assembly("")
    for module in (whole, *(module for entry in entries for module in _modules(entry))):
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
        if module is not whole:
            whole.link_in(module)
    # What is internal and unused then goes, and with it every call to Python's own C functions.
    exports = {export_name(entry.py_func) for entry in entries}
    for each in (*whole.functions, *whole.global_variables):
        if not each.is_declaration and each.name not in exports:
            each.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    whole.verify()
    return bytes(machine.emit_object(whole))


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(emit(sys.argv[2:]))
