// Starts Pyodide. Every file is in place from the first, and its bytes are unpacked when it is read.
import { keep, kept } from "./caching.js";
import { readSnapshot } from "./snapshot.js";

const beside = (name) => new URL(name, import.meta.url).href;
export const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const LIB = "/lib/python3.14";
const download = fetch;
let gunzipSync;

async function get(name, after) {
  const had = await kept(beside(name));
  if (had) return had;
  await after;
  const response = await download(beside(name));
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  keep(beside(name), response.clone());
  return response;
}

// Safari runs finalizers during a synchronous request. Pyodide's call Python, which is in the middle
// of a read and can't be entered, and the error would end the worker. Timers wait for the request.
globalThis.FinalizationRegistry = class extends FinalizationRegistry {
  constructor(finalize) {
    super((held) => setTimeout(finalize, 0, held));
  }
};

// Where the files come from. The build reads them from a disk instead.
export const web = {
  read: async (name, after) => new Uint8Array(await (await get(name, after)).arrayBuffer()),
  readNow(name) {
    const request = new XMLHttpRequest();
    request.open("GET", beside(name), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${name} could not be fetched.`);
    return new Uint8Array(request.response);
  },
  // The interpreter is stored gzipped, so that no host has to compress it or know its type.
  // Pyodide would fetch it and a zipped library for itself, and has no setting to be handed them.
  settings() {
    const coming = get("python.pack").then(({ body }) => {
      const wasm = body.pipeThrough(new DecompressionStream("gzip"));
      const headers = { "Content-Type": "application/wasm" };
      return WebAssembly.compileStreaming(new Response(wasm, { headers }));
    });
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await coming;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    globalThis.fetch = async () => new Response(EMPTY_ZIP);
    return { indexURL: beside("./"), coming };
  },
  snapshot: readSnapshot,
};

class Pack {
  constructor(name, source) {
    Object.assign(this, { file: `${name}.pack`, source });
  }

  fetch(after) {
    this.coming ??= this.packed || this.source.read(this.file, after);
    return Promise.resolve(this.coming).then(
      (packed) => void (this.packed ??= packed),
      (error) => ((this.coming = null), Promise.reject(error)),
    );
  }

  get bytes() {
    return (this.unpacked ??= this.#unpack((this.packed ??= this.source.readNow(this.file))));
  }

  // A gzip file ends with its size. fflate does not notice that one has been cut short.
  #unpack(packed) {
    const size = new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true);
    if (size !== this.size) throw new Error(`${this.file} has not arrived whole.`);
    return gunzipSync(packed);
  }
}

function layOut(FS, pack, sizes, onRead) {
  let [end, lastFolder] = [0, ""];
  for (const [name, size] of Object.entries(sizes)) {
    const [start, path] = [end, `${LIB}/${name}`];
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== lastFolder) FS.mkdirTree((lastFolder = folder));
    Object.defineProperties(FS.create(path, 0o444), {
      usedBytes: { value: size },
      contents: { get: () => (onRead?.(name), pack.bytes.subarray(start, start + size)) },
    });
    end += size;
  }
}

// Pyodide does not make room for a snapshot that is bigger than its first memory.
const withRoomFor = (snapshot, createModule) => async (settings) => {
  const module = await createModule(settings);
  if (snapshot) module._malloc(snapshot.byteLength);
  return module;
};

// Pyodide would hold on to it, and even an emptied buffer is kept until the next collection.
function discard(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
}

// `fetchPacks(...names)` on the result gets packs ahead of need, so that no read has to wait.
export async function startPython(source = web) {
  const packs = {};
  const packOf = (name) => (packs[name] ??= new Pack(name, source));
  const fetchPacks = (...names) => Promise.all(names.map((name) => packOf(name).fetch()));
  const settings = source.settings();
  const listing = source.read("packs.json").then((bytes) => {
    const listed = Object.entries(JSON.parse(new TextDecoder().decode(bytes)));
    for (const [name, sizes] of listed) {
      packOf(name).size = Object.values(sizes).reduce((sum, size) => sum + size, 0);
    }
    return listed;
  });
  const booting = fetchPacks("boot");
  // The interpreter has the line to itself, and boots while the course comes.
  const fetched = ["course", "start"].map((name) => packOf(name).fetch(settings.coming));
  // Imported only now, so that the downloads do not wait for them.
  const [snapshot, { loadPyodide }, emscripten, fflate] = await Promise.all([
    source.snapshot(),
    ...["./pyodide.js", "./pyodide.asm.js", "./fflate.js"].map((script) => import(script)),
  ]);
  gunzipSync = fflate.gunzipSync;
  const first = Promise.all([booting, listing]).then(() => snapshot || packOf("boot").bytes);
  const starting = loadPyodide({
    ...settings,
    _loadSnapshot: snapshot,
    createPyodideModule: withRoomFor(snapshot, emscripten.default),
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: LIB },
    async fsInit(FS) {
      for (const [name, sizes] of await listing) {
        layOut(FS, packOf(name), sizes, source.onRead);
      }
      await first.catch(() => new Promise(() => {})); // or Pyodide goes on, and crashes the tab
    },
  });
  const [python] = await Promise.all([starting, first, settings.coming, ...fetched]);
  if (snapshot) discard(snapshot);
  return Object.assign(python, { fetchPacks });
}
