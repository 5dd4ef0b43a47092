// Bring the page into line with new markup, keeping the nodes that stay: their focus, typed
// text and half-finished taps all survive a redraw.

const keyOf = (node) => `${node.nodeName}:${node.dataset?.key ?? ""}`;

export function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  const spare = [...old.childNodes];
  const kept = wanted.map((node) => {
    const at = spare.findIndex((each) => keyOf(each) === keyOf(node));
    return at < 0 ? node : update(spare.splice(at, 1)[0], node);
  });
  spare.forEach((node) => node.remove());
  kept.forEach((node, at) => {
    if (old.childNodes[at] !== node) old.insertBefore(node, old.childNodes[at] ?? null);
  });
}

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  if (old.nodeName === "DETAILS") fresh.open = old.open;
  for (const { name } of [...old.attributes])
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.nodeName === "INPUT") old.checked = fresh.checked;
  const choice = old.nodeName === "SELECT" ? fresh.value : null;
  if (!old.dataset?.card || old.dataset.card !== fresh.dataset.card) morph(old, fresh);
  if (choice !== null) old.value = choice;
  return old;
}
