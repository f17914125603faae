// The office works without this script. With it, a refused form keeps what was typed, and the
// tables stay up to date.

const POLL_MS = 1000;
const PATIENCE_MS = 15_000;

/** @param {Response} response */
async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * @param {HTMLFormElement} form
 * @param {string} cause
 */
function refuse(form, cause) {
  const alert = Object.assign(document.createElement("p"), { className: "error" });
  alert.setAttribute("role", "alert");
  alert.textContent = cause;
  form.removeAttribute("aria-busy");
  form.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
  form.querySelector("[role=alert]")?.remove();
  form.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(form.action, {
      method: "POST",
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.redirected) return location.assign(response.url);
    const cause = (await pageOf(response)).querySelector("[role=alert]")?.textContent;
    const lapsed = response.status === 401 && !form.action.endsWith("/sign-in");
    refuse(
      form,
      lapsed
        ? "Your session has ended. Reload the page to sign in again."
        : (cause ?? `The server answered ${response.status}.`),
    );
  } catch {
    refuse(form, "The server did not answer. Try again.");
  }
}

/** What the server last sent for each live part, which a refusal shown inside it does not alter. */
const shown = new Map(
  [...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]),
);

/** @param {Document} latest */
function catchUp(latest) {
  for (const [id, markup] of shown) {
    const [part, fresh] = [document.getElementById(id), latest.getElementById(id)];
    if (!part || !fresh || fresh.innerHTML === markup) continue;
    const hadFocus = part.contains(document.activeElement);
    shown.set(id, fresh.innerHTML);
    part.replaceChildren(...fresh.childNodes);
    const control = part.querySelector("a, button");
    if (hadFocus && control instanceof HTMLElement) control.focus({ preventScroll: true });
  }
}

async function watch() {
  if (!document.hidden) {
    let answered = false;
    try {
      const response = await fetch("/office/live", { signal: AbortSignal.timeout(PATIENCE_MS) });
      // The session has ended, and the page itself will now ask to sign in.
      if (response.status === 401) return location.reload();
      if (response.ok) catchUp(await pageOf(response));
      answered = response.ok;
    } catch {
      // The notice below says so, and the next turn tries again.
    }
    document.getElementById("offline")?.toggleAttribute("hidden", answered);
  }
  setTimeout(watch, POLL_MS);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  if ("plain" in form.dataset) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  if (!form.dataset.confirm || confirm(form.dataset.confirm)) send(form, event.submitter);
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
});

// A form stays busy until the next page comes, and Back may bring this one back as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (shown.size) setTimeout(watch, POLL_MS);
