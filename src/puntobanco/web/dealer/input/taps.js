// A double tap counts once, even where something else has taken the first button's place.

/** Most systems take two clicks this close together for one double click. */
export const DOUBLE_PRESS_MS = 500;
/** A finger does not come down twice on exactly the same point. */
const NEAR_PX = 40;

/** @param {HTMLElement} page */
export function ignoreSecondTaps(page) {
  /** @type {{control: Element, box: DOMRect, tap: MouseEvent} | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function isSecond(event) {
    if (!first || event.timeStamp - first.tap.timeStamp > DOUBLE_PRESS_MS) return false;
    const { control, box, tap } = first;
    const { clientX: x, clientY: y } = event;
    const inBox = box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    const near = Math.hypot(x - tap.clientX, y - tap.clientY) < NEAR_PX;
    return controlOf(event) === control || (inBox && near);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (isSecond(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = controlOf(event);
    first = control && { control, box: control.getBoundingClientRect(), tap: event };
  }

  page.addEventListener("click", onClick, { capture: true });
  // A field takes the focus, and a list opens, before there is any click to stop.
  page.addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault());
  // A tap that follows typing is deliberate, however soon it comes.
  page.addEventListener("input", () => (first = null));
}

/** @param {MouseEvent} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button, a, [role=alert]") : null;
}
