// The second Python, which runs one job at a time for coach.js.

import { startPython } from "./python.js";

function die(error) {
  console.error(error);
  postMessage("died");
}

startPython()
  .then(async (python) => {
    await python.fetchPacks("pages", "coach");
    python.pyimport("oversix.app.site.browser.standins").install(); // a job may import a widget
    const { answer } = python.pyimport("oversix.app.site.browser.coach");
    onmessage = ({ data }) => {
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
