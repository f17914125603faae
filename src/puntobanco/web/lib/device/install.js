// A browser that can install the page offers to once, early, so the offer is kept for later.

/** @type {{prompt: () => Promise<unknown>} | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would lie on the chips.
  event.preventDefault();
  offer = /** @type {any} */ (event);
});

export const canInstall = () => offer !== null;

/** An offer can be used only once. */
export async function install() {
  const taken = offer;
  offer = null;
  await taken?.prompt();
}
