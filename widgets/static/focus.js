// Where the keyboard is, and what is scrolled into view.

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const ALLOWED = "button:not([aria-disabled])";
const MARGIN = 6; // px between a question and the edge of the screen

// Never a greyed card or call, unless the whole hand is waiting for its turn.
function stops(group) {
  const allowed = group.querySelectorAll(ALLOWED);
  return [...(allowed.length ? allowed : group.querySelectorAll("button"))];
}

// A hand or bidding box is one tab stop; the arrows move within it.
export function rove(body) {
  for (const group of body.querySelectorAll("[data-rove]")) {
    const here = stops(group).find((button) => button === document.activeElement);
    const stop = here ?? group.querySelector(ALLOWED);
    group.querySelectorAll("button").forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  }
}

export function arrow(event) {
  const group = event.target.closest("[data-rove]");
  if (!group) return;
  const buttons = stops(group);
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

// Call it before a redraw, and what it returns afterwards.
export function keepFocus(body) {
  const focused = body.contains(document.activeElement) ? document.activeElement : null;
  const group = focused?.closest("[data-rove]");
  const position = group ? [...group.querySelectorAll("button")].indexOf(focused) : 0;
  return (byThumb) => {
    if (!focused) return;
    const due = body.querySelector(`[data-rove] ${ALLOWED}`);
    const greyed = due && focused.hasAttribute("aria-disabled");
    if (focused.isConnected && !focused.disabled && !greyed) return;
    const rest = group?.isConnected ? [...group.querySelectorAll("button")] : [];
    const nearest = [...rest.slice(position), ...rest.slice(0, position).reverse()];
    // Under a thumb, focusing a field would throw up the keyboard unasked.
    const wanted = [...body.querySelectorAll(byThumb ? "[data-focus]:not(input)" : "[data-focus]")];
    const heir =
      nearest.find((button) => button.matches(ALLOWED)) ??
      (rest.length ? (due ?? nearest[0]) : null) ??
      wanted.at(-1) ??
      due ??
      body.querySelector(`${ALLOWED}:enabled`);
    heir?.focus({ preventScroll: true });
  };
}

// A new question or screen of the score pad, with its cards and whatever answers it.
export function revealQuestion(prompt, body) {
  if (!prompt.matches(".o6-prompt, .o6-pad-top")) return false;
  const parts = body.querySelectorAll(
    ".o6-fan, .o6-calls, .o6-ring, .o6-confirm, .o6-keypad, [data-act=answer], [type=submit]",
  );
  const bottom = (part) => part.getBoundingClientRect().bottom;
  const shown = [prompt, ...parts].filter((part) => !part.closest("details"));
  const last = shown.reduce((lowest, part) => (bottom(part) > bottom(lowest) ? part : lowest));
  for (const part of [last, prompt]) {
    part.style.scrollMargin = `${MARGIN}px`;
    part.scrollIntoView({ block: "nearest" });
  }
  return true;
}

// Bring news into view, and the next thing to press with it if both will fit.
export function reveal(news, body) {
  if (revealQuestion(news, body)) return;
  const next = body.contains(document.activeElement) ? document.activeElement : news;
  const { top } = news.getBoundingClientRect();
  const span = next.getBoundingClientRect().bottom - top;
  const onward = next.type === "submit" && span > 0 && span < innerHeight - 100 && top > 0;
  (onward ? next : news).scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
}
