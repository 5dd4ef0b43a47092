// The second Python, which runs one job at a time for coach.js.

import { startPython, web } from "./python.js";

const LULL = 300; // ms with no job, after which it gets ready for one

function die(error) {
  console.error(error);
  postMessage("died");
}

// Without the snapshot, most of which is pages and records that no job needs.
startPython({ ...web, snapshot() {} })
  .then(async (python) => {
    await python.fetchPacks("records", "pages", "coach"); // numpy shares modules with the first
    python.pyimport("oversix.app.site.browser.standins").install(); // a job may import a widget
    const { answer, get_ready } = python.pyimport("oversix.app.site.browser.coach");
    const lull = setTimeout(() => get_ready(), LULL);
    onmessage = ({ data }) => {
      clearTimeout(lull);
      try {
        const request = python.toPy(data);
        const answered = answer(request);
        const reply = answered.toJs();
        request.destroy();
        answered.destroy();
        postMessage(reply, [reply.buffer]);
      } catch (error) {
        die(error);
      }
    };
    postMessage("ready");
  })
  .catch(die);
