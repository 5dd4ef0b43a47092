import { json } from "node:stream/consumers";
import { startFrom } from "../../app/site/build/starting.mjs";

const { assets, code } = await json(process.stdin);
console.log(JSON.stringify((await startFrom(assets)).runPython(code)));
