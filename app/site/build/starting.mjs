// Starts the site's Python on this machine, from a folder of its assets.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

export async function startFrom(assets, onRead) {
  const { startPython, EMPTY_ZIP } = await import(pathToFileURL(join(assets, "python.js")));
  const readNow = (name) => readFileSync(join(assets, name));
  const indexURL = mkdtempSync(join(tmpdir(), "oversix-"));
  try {
    writeFileSync(join(indexURL, "pyodide.asm.wasm"), gunzipSync(readNow("python.pack")));
    writeFileSync(join(indexURL, "python_stdlib.zip"), EMPTY_ZIP);
    const read = async (name) => readNow(name);
    const settings = () => ({ indexURL });
    return await startPython({ read, readNow, onRead, settings, snapshot() {} });
  } finally {
    rmSync(indexURL, { recursive: true });
  }
}
