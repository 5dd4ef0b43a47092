// Has Pyodide compile the Python files in a folder, since bytecode suits one version alone.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { pyodide, folder, optimize } = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
// Tracebacks keep their lines and lose their columns, which are a good part of the size.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/files", folder);
const compiled = python.runPython(`
import compileall, py_compile
compileall.compile_dir(
    "/files", quiet=1, legacy=True, optimize=${optimize}, stripdir="/files",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
if (!compiled) throw new Error("A file could not be compiled.");
console.log("null");
