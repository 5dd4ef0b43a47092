// A page's widgets. They are first drawn as the build left them, and then as Python says.
import panel from "./widgets.js";

const drawing = (state) => state?.shown?.frames.at(-1).html;

// As much of anywidget's model as a panel uses.
class Model {
  listeners = { "change:shown": new Set(), "msg:custom": new Set(), children: new Set() };

  constructor(send) {
    this.send = (press, _, files) => send(press, files);
  }

  get = (name) => this.state[name];
  on = (event, listener) => this.listeners[event].add(listener);
  off = (event, listener) => this.listeners[event].delete(listener);
  tell = (event, ...what) => [...this.listeners[event]].forEach((listener) => listener(...what));

  set(state) {
    this.state = state;
    this.tell(state.children ? "children" : "change:shown");
  }
}

export class Views {
  #models = new Map();
  #removers = [];
  #held = [];
  #live = false;

  // `post` takes a press to Python, and `waiting` hears whether one is being held.
  constructor(main, news, post, waiting) {
    Object.assign(this, { main, post, waiting });
    news.forEach((each) => each.state && this.#model(each.widget).set(each.state));
    for (const { state } of this.#models.values()) {
      if (state.shown) state.shown.panel = String(Math.random()); // drafts are kept by it
    }
    const outputs = news.find((each) => each.outputs)?.outputs;
    if (outputs) this.#lay(outputs);
  }

  hear(news) {
    if (!this.#live) return news.some((each) => each.opened) && this.#takeOver(news);
    for (const { widget, state, message } of news) {
      if (state) this.#model(widget).set(state);
      else this.#model(widget).tell("msg:custom", message);
    }
  }

  close() {
    this.#removers.splice(0).forEach((remove) => remove());
  }

  // A held press stands only if Python has drawn the very thing that was pressed.
  #takeOver(news) {
    const states = news.filter((each) => each.state);
    const stands = ({ widget }) =>
      states.some((each) => each.widget === widget && this.#shows(widget, each.state));
    const presses = this.#held.splice(0).filter(stands);
    const latest = [...new Map(states.map((each) => [each.widget, each.state]))];
    const changed = latest.filter(([widget, state]) => !this.#shows(widget, state));
    for (const [widget, state] of latest) this.#model(widget).state = state;
    if (!this.#removers.length) this.#lay(news.find((each) => each.outputs).outputs);
    else changed.forEach(([widget, state]) => this.#model(widget).set(state));
    this.#live = true;
    this.main.dataset.ready = "";
    this.hear(news.filter((each) => each.message));
    presses.forEach(this.post);
    this.waiting(false);
  }

  #shows(widget, state) {
    return state.shown && drawing(this.#model(widget).state) === drawing(state);
  }

  #model(widget) {
    const send = (press, files) => {
      if (this.#live) return this.post({ widget, press, files });
      this.#held.push({ widget, press, files });
      this.waiting(true);
      setTimeout(() => this.#model(widget).tell("msg:custom", {})); // or it would give up
    };
    if (!this.#models.has(widget)) this.#models.set(widget, new Model(send));
    return this.#models.get(widget);
  }

  #lay(outputs) {
    const places = this.main.querySelectorAll(".o6-output");
    outputs
      .filter((widget) => widget !== null)
      .forEach((widget, at) => this.#removers.push(this.#show(widget, places[at]).remove));
  }

  #show(widget, parent) {
    const [model, el] = [this.#model(widget), document.createElement("div")];
    el.className = "lm-Widget";
    parent.append(el);
    const stop = model.state.children ? this.#fill(model, el) : panel.render({ model, el });
    return { el, remove: () => (stop(), el.remove()) };
  }

  #fill(model, el) {
    const inside = new Map();
    const arrange = () => {
      const { children, classes } = model.state;
      el.classList.add("widget-box", ...classes);
      for (const [child, view] of inside) {
        if (!children.includes(child)) inside.delete(child) && view.remove();
      }
      children.forEach((child, at) => {
        if (!inside.has(child)) inside.set(child, this.#show(child, el));
        const placed = inside.get(child).el;
        if (el.children[at] !== placed) el.insertBefore(placed, el.children[at]);
      });
    };
    model.on("children", arrange);
    arrange();
    return () => {
      model.off("children", arrange);
      inside.forEach((view) => view.remove());
    };
  }
}
