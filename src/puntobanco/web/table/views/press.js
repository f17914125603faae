const LONG_PRESS_MS = 450;

/**
 * A click, tap, Enter or Space places. A right click, long press, Delete or Backspace takes back.
 * @param {HTMLButtonElement} button
 * @param {{place: () => void, takeBack: () => void}} actions
 */
export function onPress(button, { place, takeBack }) {
  let timer = 0;
  /** A long press ends in a click on some phones and in a context menu on others. */
  let tookBack = false;

  function takeBackOnce() {
    clearTimeout(timer);
    if (!tookBack) takeBack();
    tookBack = true;
  }

  button.addEventListener("pointerdown", (event) => {
    tookBack = false;
    clearTimeout(timer);
    if (event.pointerType !== "mouse") timer = setTimeout(takeBackOnce, LONG_PRESS_MS);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(type, () => clearTimeout(timer));
  }
  button.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (!(tookBack && byPointer)) place();
  });
  button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    takeBackOnce();
  });
  button.addEventListener("keydown", (event) => {
    tookBack = false;
    if (event.key === "Delete" || event.key === "Backspace") takeBack();
  });
}
