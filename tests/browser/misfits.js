// Lists what sticks out of the window or of its spot, is cut off, or lies on something else.
async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await frame().then(frame).then(frame);

  const SLACK = 1;
  const THINGS = `.card, .small-card, .chip-stack > :last-child, .rack .chip, .timer, .icon, input,
    .road, .sheet`;
  const BOXES = "html, .spot, .call, .button, .pane, .pane-spot, .pane-call";
  // These roll, scroll or end in an ellipsis by design. What shows of them is still checked.
  const MAY_BE_CUT = ".winners-line, .winners-board li > bdi, .chatter, .own-name";
  const NOT_DRAWN = "svg, .sheet *, .timer *, .celebration, .pane-messages";

  // Text that is only for screen readers is hidden by a clip path.
  const isClipped = (at) =>
    at && (getComputedStyle(at).clipPath !== "none" || isClipped(at.parentElement));
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !isClipped(element);
  const sides = ({ left, right, top, bottom }) => ({ left, right, top, bottom });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const isInside = (box, outer) =>
    Object.entries(common(box, outer)).every(([side, at]) => Math.abs(at - box[side]) <= SLACK);

  const pieces = [];
  for (const element of document.querySelectorAll(THINGS)) {
    if (!isShown(element) || element.closest(".sheet *, .rack input, [data-empty] .road")) continue;
    const name = `<${element.getAttribute("class") ?? element.tagName}>`;
    pieces.push({ name, element, box: sides(element.getBoundingClientRect()) });
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || element.closest(NOT_DRAWN) || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A line's box is much taller than its letters, most of all in Arabic.
    const half = parseFloat(getComputedStyle(element).fontSize) * 0.45;
    for (const { left, right, y, height } of range.getClientRects()) {
      const box = { left, right, top: y + height / 2 - half, bottom: y + height / 2 + half };
      pieces.push({ name: `"${data}"`, element, box, text: texts.currentNode });
    }
  }

  const found = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) found.push("page scrolls");
  for (const piece of pieces) {
    const { name, element, text } = piece;
    for (let at = text ? element : element.parentElement; at; at = at.parentElement) {
      const holds = at.matches(BOXES) || getComputedStyle(at).overflow !== "visible";
      const box = at.getBoundingClientRect();
      if (!holds || isInside(piece.box, box) || element.closest(".spot-flag, .notice")) continue;
      if (!element.closest(MAY_BE_CUT)) found.push(`${name} leaves <${at.className}>`);
      piece.box = common(piece.box, box);
    }
  }
  pieces.forEach((a, index) => {
    for (const b of pieces.slice(index + 1)) {
      const together = (a.text && a.text === b.text) || (!a.text && a.element.contains(b.element));
      if (!together && hasArea(common(a.box, b.box))) found.push(`${a.name} meets ${b.name}`);
    }
  });
  return found;
};
