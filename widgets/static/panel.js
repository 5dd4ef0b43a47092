// Shows the markup that Python sends and reports what was pressed. It knows no rules.
import { face } from "./faces.js";
import { copy, countDown, obey, tokens } from "./browser.js";
import { morph } from "./morph.js";
import { decorate, decorateProse, showDeckChoice } from "./words.js";

const PATIENCE = 10000; // ms without a reply before saying that the connection is lost
const BOUNCE = 250; // ms within which a second touch is a tremor and not a confirmation
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function parse(html, game) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  decorate(holder, game);
  // Or JupyterLab takes our keys. It looks only at the focused element itself.
  for (const control of holder.querySelectorAll(
    "a, button, input, select, textarea, summary, [tabindex]",
  )) {
    control.setAttribute("data-lm-suppress-shortcuts", "true");
  }
  return holder;
}

const places = (body) =>
  new Map(
    [...body.querySelectorAll("[data-card]")].map((card) => [
      card.dataset.card,
      card.getBoundingClientRect(),
    ]),
  );

// A card slides from where it was, or else from the seat that played it.
function slide(body, before, origin) {
  const now = body.getBoundingClientRect();
  for (const card of body.querySelectorAll("[data-card]")) {
    const was = before.get(card.dataset.card);
    const from =
      was ?? body.querySelector(`[data-seat="${card.dataset.from}"]`)?.getBoundingClientRect();
    if (!from || card.closest(".o6-gather")) continue;
    const to = card.getBoundingClientRect();
    const [x, y] = [from.left - to.left, from.top - to.top + (was ? now.top - origin.top : 0)];
    if (Math.hypot(x, y) < 14) continue;
    card.animate(
      { translate: [`${x}px ${y}px`, "0 0"], opacity: [was ? 1 : 0.2, 1] },
      { duration: 260, easing: "ease-out" },
    );
  }
}

// Bring news into view, and the next thing to press with it if both will fit.
function reveal(news, next) {
  const span = next.getBoundingClientRect().bottom - news.getBoundingClientRect().top;
  const onward =
    next.type === "submit" &&
    span > 0 &&
    span < innerHeight - 100 &&
    news.getBoundingClientRect().top > 0;
  (onward ? next : news).scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
}

// A hand or bidding box is one tab stop; the arrows move within it.
function rove(body) {
  for (const group of body.querySelectorAll("[data-rove]")) {
    const buttons = [...group.querySelectorAll("button")];
    const stop =
      buttons.find((b) => b === document.activeElement) ??
      buttons.find((b) => !b.hasAttribute("aria-disabled")) ??
      buttons[0];
    buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  }
}

function arrow(event) {
  const group = event.target.closest("[data-rove]");
  if (!group) return;
  const buttons = [...group.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  const here = event.target.getBoundingClientRect();
  const vertical = (sign) =>
    buttons
      .map((button) => ({ button, box: button.getBoundingClientRect() }))
      .filter(({ box }) => (box.top - here.top) * sign > 24)
      .sort(
        (a, b) =>
          Math.hypot(a.box.left - here.left, a.box.top - here.top) -
          Math.hypot(b.box.left - here.left, b.box.top - here.top),
      )[0]?.button;
  const moves = {
    ArrowLeft: () => buttons.at(at - 1),
    ArrowRight: () => buttons[(at + 1) % buttons.length],
    ArrowUp: () => vertical(-1),
    ArrowDown: () => vertical(1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  if (!moves[event.key]) return;
  event.preventDefault();
  moves[event.key]()?.focus();
}

function render({ model, el }) {
  el.classList.add("o6");
  el.innerHTML =
    '<form class="o6-body" novalidate></form><div class="o6-unseen" role="status"></div><p class="o6-lost" role="alert"></p>';
  const [body, voice, lost] = el.children;
  let queue = [],
    clock,
    pause,
    watchdog,
    pointer = "",
    pressed = null,
    lifted = null,
    liftedAt = 0;

  // Somebody else's move must not knock the cards out of your hand.
  function halfMade() {
    const [raised, since] = [lifted, liftedAt];
    const picks = [...body.querySelectorAll("[data-pick]")].map((c) => [c, c.getAttribute("aria-pressed")]);
    const ticks = [...body.querySelectorAll("input:checked")].filter((i) => !i.closest("[data-live]"));
    return () => {
      for (const [card, on] of picks) if (card.matches("[data-pick]")) card.setAttribute("aria-pressed", on);
      ticks.forEach((input) => (input.checked = true));
      if (!raised?.isConnected || !raised.matches("[data-careful]:not([aria-disabled])")) return;
      lift(raised);
      liftedAt = since;
    };
  }

  function paint({ html, say }, animate) {
    const focused = body.contains(document.activeElement) ? document.activeElement : null;
    const group = focused?.closest("[data-rove]");
    const position = group ? [...group.querySelectorAll("button")].indexOf(focused) : 0;
    const before = animate && !calm() ? places(body) : null;
    const origin = before && body.getBoundingClientRect();
    const oldNews = new Set(body.querySelectorAll("[data-news]"));
    const putBack = model.get("shown").keeps ? halfMade() : () => {};
    lifted = null;
    morph(body, parse(html, model.get("game")));
    putBack();
    for (const card of body.querySelectorAll("[data-card]:empty")) {
      card.innerHTML = face(card.dataset.card);
    }
    if (focused && (!focused.isConnected || focused.disabled)) {
      const rest = group?.isConnected ? group.querySelectorAll("button") : [];
      // Under a thumb, focusing a field would throw up the keyboard unasked.
      const wanted = [
        ...body.querySelectorAll(pointer === "touch" ? "[data-focus]:not(input)" : "[data-focus]"),
      ];
      const heir =
        rest[Math.min(position, rest.length - 1)] ??
        wanted.at(-1) ??
        body.querySelector("[data-rove] button:not([aria-disabled])") ??
        body.querySelector("button:enabled");
      heir?.focus({ preventScroll: true });
    }
    rove(body);
    tally();
    showDeckChoice();
    clearInterval(clock);
    clock = countDown(body.querySelector("[data-countdown]"), () => send("time"));
    if (!animate) return;
    if (before) slide(body, before, origin);
    const news = [...body.querySelectorAll("[data-news]")].find((each) => !oldNews.has(each));
    if (news) reveal(news, body.contains(document.activeElement) ? document.activeElement : news);
    if (say) voice.textContent = voice.textContent === say ? `${say} ` : say;
  }

  function next() {
    clearTimeout(pause);
    const frame = queue.shift();
    body.toggleAttribute("data-busy", queue.length > 0);
    paint(frame, true);
    if (queue.length) pause = setTimeout(next, frame.hold);
  }

  function heard() {
    clearTimeout(watchdog);
    lost.textContent = "";
  }

  const picked = () =>
    [...body.querySelectorAll('[data-pick][aria-pressed="true"]')].map((card) => card.value);

  function tally() {
    body.querySelectorAll("[data-tally]").forEach((count) => (count.textContent = picked().length));
  }

  function send(act, value = "", files = []) {
    model.send(
      {
        act,
        value,
        step: model.get("shown").step,
        fields: Object.fromEntries(new FormData(body)),
        picked: picked(),
        address: location.href,
        cookie: tokens().join("."),
      },
      undefined,
      files,
    );
    clearTimeout(watchdog);
    watchdog = setTimeout(
      () => (lost.textContent = "The table isn't answering. Reload the page to sit down again."),
      PATIENCE,
    );
  }

  // A thumb lifts a card first, and plays it with a second tap or the button below.
  function lift(button) {
    lifted?.classList.remove("o6-lifted");
    [lifted, liftedAt] = [button, performance.now()];
    button.classList.add("o6-lifted");
    const confirm = body.querySelector("[data-confirm]");
    if (!confirm) return;
    Object.assign(confirm, { disabled: false, textContent: button.dataset.careful });
  }

  body.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
  body.addEventListener("keydown", (event) => {
    pointer = "";
    arrow(event);
    // A field with a button of its own beside it takes Enter from the form's main one.
    const own = event.target.closest(".o6-field")?.parentElement.querySelector(":scope > button");
    if (event.key !== "Enter" || !own) return;
    event.preventDefault();
    own.click();
  });
  body.addEventListener("focusin", () => rove(body));
  body.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    // The second half of a double click must not land on whatever the first half brought up.
    const strayed = event.detail > 1 && button !== pressed;
    pressed = queue.length ? null : button;
    // A tap on the felt hurries the other players.
    if (queue.length) return event.target.closest(".o6-felt") && next();
    if (!button) return;
    if (button.closest("[data-copy]")) return copy(button);
    const commits = button.dataset.act && !(button.dataset.careful && pointer === "touch");
    if (strayed && commits) return event.preventDefault();
    const { act, careful, confirm, pick } = button.dataset;
    if (pick !== undefined) {
      button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
      return tally();
    }
    if (confirm !== undefined) return lifted && send(lifted.dataset.act, lifted.value);
    if (!act || button.type === "submit") return;
    if (careful && pointer && pointer !== "mouse" && !button.hasAttribute("aria-disabled")) {
      if (lifted !== button) return lift(button);
      if (performance.now() - liftedAt < BOUNCE) return;
    }
    send(act, button.value);
  });
  body.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter ?? body.querySelector("[type=submit]");
    if (button && !queue.length) send(button.dataset.act, button.value);
  });
  body.addEventListener("change", async ({ target }) => {
    if (target.closest("[data-live]")) send("change", target.name);
    const file = target.files?.[0];
    if (!file) return;
    send(
      "upload",
      String(file.size),
      file.size > target.dataset.upload ? [] : [await file.arrayBuffer()],
    );
    target.value = ""; // so that the same file, once mended, can be chosen again
  });

  const shown = () => {
    const { frames, quiet } = model.get("shown");
    heard();
    if (quiet && !queue.length) return paint(frames.at(-1), false);
    // The other players' cards may arrive while your own is still sliding.
    const playing = queue.length > 0;
    queue = [...queue.slice(0, -1), ...frames];
    if (!playing) next();
  };
  const told = (message) => {
    heard();
    obey(message, el);
  };
  model.on("change:shown", shown);
  model.on("msg:custom", told);
  paint(model.get("shown").frames.at(-1), false);
  if (model.get("shown").greets) send("greet");
  // A phone that has slept may have missed the latest drawing.
  const wake = () => !document.hidden && model.get("shown").watches && send("time");
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("o6-reconnected", wake);
  // The view is drawn before it joins the page.
  const join = (tries) =>
    el.isConnected
      ? decorateProse(el.closest(".jp-Notebook"), model.get("game"))
      : tries && setTimeout(join, 100, tries - 1);
  join(50);
  return () => {
    clearTimeout(pause);
    heard();
    model.off("change:shown", shown);
    model.off("msg:custom", told);
    document.removeEventListener("visibilitychange", wake);
    document.removeEventListener("o6-reconnected", wake);
    clearInterval(clock);
  };
}

export default { render };
