// The few things that Python can't do from where it sits: cookies, downloads and a ticking clock.

const COOKIE = "oversix_learners"; // the secret token of each learner on this device, latest first
const KEEP = 400 * 24 * 60 * 60; // seconds: the longest that browsers allow, renewed on each visit

export const tokens = () =>
  document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1].split(".") ?? [];

function keepTokens(list) {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${COOKIE}=${list.join(".")}; path=/; max-age=${list.length ? KEEP : 0}; SameSite=Lax${secure}`;
}

keepTokens(tokens());

export function obey({ remember, forget, download, resume, arrived }, el) {
  if (remember) keepTokens([remember, ...tokens().filter((token) => token !== remember)]);
  if (forget) keepTokens(tokens().filter((token) => token !== forget));
  if (download) {
    const href = URL.createObjectURL(new Blob([download.text]));
    Object.assign(document.createElement("a"), { href, download: download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
  // A link has done its job once followed: a reload should resume, not follow it again.
  if (arrived && document.body.dataset.voila) history.replaceState(null, "", location.pathname);
  // The questions above are still filling in their answers.
  if (resume) setTimeout(() => el.scrollIntoView(), 400);
}

// Only a display: Python holds the deadline.
export function countDown(face, done) {
  if (!face) return null;
  const ends = Date.now() + 1000 * face.dataset.countdown;
  const tick = () => {
    const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left) return;
    clearInterval(clock);
    done();
  };
  const clock = setInterval(tick, 250);
  return clock;
}
