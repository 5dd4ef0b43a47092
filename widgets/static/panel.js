// Shows the markup that Python sends and reports what was pressed. It knows no rules.
import { face } from "./faces.js";
import { countDown, obey, offerShareSheet, passOn, tokens } from "./browser.js";
import { keepDrafts } from "./drafts.js";
import { arrow, calm, keepFocus, reveal, revealQuestion, rove } from "./focus.js";
import { offerBar } from "./navigation.js";
import { morph } from "./morph.js";
import { decorate, decorateProse, showDeckChoice, underlineOnce } from "./words.js";

const PATIENCE = 10000; // ms without a reply before saying that the connection is lost
const LULL = 300; // ms between sendings of a form that saves itself as it is typed in
const BOUNCE = 250; // ms within which a second touch is a tremor and not a confirmation

function parse(html, game) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  decorate(holder, game);
  offerShareSheet(holder);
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

function render({ model, el }) {
  el.classList.add("o6");
  el.innerHTML =
    '<form class="o6-body" novalidate></form><div class="o6-unseen" role="status"></div><p class="o6-lost" role="alert"></p>';
  const [body, voice, lost] = el.children;
  const restoreDrafts = keepDrafts(body, model.get("shown").panel);
  let queue = [],
    clock,
    pause,
    watchdog,
    typing,
    unsent = false,
    pointer = "",
    pressed = null,
    pressedDid = "",
    lifted = null,
    liftedAt = 0,
    sent = 0;
  const unanswered = new Map(); // live choices that Python has yet to hear of

  // The reply to an earlier press must not flick a later choice back.
  function keepChoices() {
    const { heard } = model.get("shown"); // none on a page that has only just been dealt
    for (const [control, { at, ...choice }] of unanswered) {
      if (heard && at > heard) Object.assign(control, choice);
      else unanswered.delete(control);
    }
  }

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
    const [refocus, focused] = [keepFocus(body), document.activeElement];
    const before = animate && !calm() ? places(body) : null;
    const origin = before && body.getBoundingClientRect();
    const oldNews = new Set(body.querySelectorAll("[data-news]"));
    const putBack = model.get("shown").keeps ? halfMade() : () => {};
    lifted = null;
    morph(body, parse(html, model.get("game")));
    putBack();
    keepChoices();
    for (const card of body.querySelectorAll("[data-card]:empty")) {
      card.innerHTML = face(card.dataset.card);
    }
    refocus(pointer === "touch");
    restoreDrafts(focused);
    rove(body);
    tally();
    showDeckChoice();
    underlineOnce();
    if (model.get("game")) document.body.dataset.game = model.get("game");
    clearInterval(clock);
    clock = countDown(body.querySelector("[data-countdown]"), () => send("time"));
    const news = [...body.querySelectorAll("[data-news]")].find((each) => !oldNews.has(each));
    // A dashboard opens on its question. A lesson opens on its first words.
    if (!animate) return news && el.closest(".o6-for-dashboard") && revealQuestion(news, body);
    if (before) slide(body, before, origin);
    if (news) reveal(news, body);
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
    unsent = false;
    sent = Math.max(sent + 1, Date.now());
    model.send(
      {
        act,
        value,
        step: model.get("shown").step,
        sent,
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
    // A held Enter must not go on to press whatever its first stroke brought up.
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) {
      return event.preventDefault();
    }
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
    // That may be the same button, relabelled.
    const does = button && `${button.dataset.act} ${button.textContent}`;
    const strayed = event.detail > 1 && (button !== pressed || does !== pressedDid);
    [pressed, pressedDid] = [queue.length ? null : button, does];
    // A tap on the felt hurries the other players.
    if (queue.length) return event.target.closest(".o6-felt") && next();
    if (!button) return;
    if (button.closest("[data-copy]")) return passOn(button);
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
  function saveTyping() {
    typing = unsent && setTimeout(saveTyping, LULL);
    if (unsent) send("change");
  }
  body.addEventListener("input", ({ target }) => {
    if (!target.matches("[data-saves] :is([type=text], textarea)")) return;
    unsent = true;
    if (!typing) saveTyping();
  });
  body.addEventListener("change", async ({ target }) => {
    if (target.closest("[data-live]")) send("change", target.name);
    if (target.matches("[data-live] :is(select, [type=radio], [type=checkbox])")) {
      const { checked, value } = target;
      unanswered.delete(target); // so that the latest of a group of radio buttons comes last
      unanswered.set(target, { at: sent, ...(target.matches("select") ? { value } : { checked }) });
    }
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
  // When only the # of the address changes, the page is not loaded again.
  const follow = () => {
    if (model.get("shown").links) return send("link");
    const tabs = [...body.querySelectorAll('.o6-tabs [data-act="game"]')];
    if (tabs.some((tab) => `#${tab.value}` === location.hash)) send("game", location.hash.slice(1));
  };
  addEventListener("popstate", follow);
  // The view is drawn before it joins the page.
  let dropBar;
  const join = (tries) => {
    if (!el.isConnected) return tries && setTimeout(join, 100, tries - 1);
    decorateProse(el.closest(".jp-Notebook"), model.get("game"));
    dropBar = offerBar(el);
  };
  join(50);
  return () => {
    dropBar?.();
    clearTimeout(pause);
    heard();
    model.off("change:shown", shown);
    model.off("msg:custom", told);
    document.removeEventListener("visibilitychange", wake);
    document.removeEventListener("o6-reconnected", wake);
    removeEventListener("popstate", follow);
    clearTimeout(typing);
    clearInterval(clock);
  };
}

export default { render };
