// The bar in JupyterLab, which has no masthead. It rides on the notebook's first widget.
import { BAR } from "navigation.py";

export function offerBar(el) {
  const notebook = el.closest(".jp-Notebook");
  const [, root] = location.pathname.match(/^(.*\/tree)\/(?:app|exercises|lessons)\//) ?? [];
  if (!root || !notebook || notebook.o6Bar) return;
  el.insertAdjacentHTML("afterbegin", BAR);
  notebook.o6Bar = el;
  for (const link of el.firstChild.children) link.href = root + link.pathname;
  return () => delete notebook.o6Bar;
}
