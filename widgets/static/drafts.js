// Text that has been typed and not yet used outlives its box: a redraw that rebuilds the box, a
// visit to another screen, or a change of tab.

const BOXES = "input[type=text], textarea";
const draftsOf = new Map(); // by panel, which outlasts its views

// Python empties a box by changing a key above it, or by filling it with something else.
function nameOf(box) {
  const keys = [];
  for (let at = box; at; at = at.parentElement?.closest("[data-key]")) keys.push(at.dataset.key);
  return JSON.stringify([box.name, box.defaultValue, keys]);
}

const titles = (body) =>
  [...body.querySelectorAll(".o6-kicker, .o6-prompt, h2")].map((each) => each.textContent).join();

export function keepDrafts(body, panel) {
  if (!draftsOf.has(panel)) draftsOf.set(panel, new Map());
  const drafts = draftsOf.get(panel);
  const boxes = () => [...body.querySelectorAll(BOXES)];
  let onShow = new Map();

  body.addEventListener("input", ({ target }) => {
    if (!target.matches(BOXES)) return;
    drafts.set(nameOf(target), { text: target.value, titles: titles(body), used: false });
  });
  // A main button uses every box. Any other uses those that it stands beside.
  body.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-act]");
    if (!button) return;
    for (const box of boxes()) {
      const draft = drafts.get(nameOf(box));
      const beside = box.closest(".o6-field")?.parentElement === button.parentElement;
      if (draft) draft.used = button.matches(".o6-main") || beside;
    }
  });

  // To be called after each redraw, with whatever had the focus before it.
  return (focused) => {
    const now = new Map(boxes().map((box) => [nameOf(box), box]));
    for (const [name, draft] of drafts) {
      const [was, box] = [onShow.get(name), now.get(name)];
      if (was && !box && (draft.used || was.isConnected)) drafts.delete(name);
      // Under other titles, a box of the same name is about another pupil or question.
      if (!box || box === was || !(was || draft.titles === titles(body))) continue;
      box.value = draft.text;
      if (was && was === focused) box.focus({ preventScroll: true });
    }
    onShow = now;
  };
}
