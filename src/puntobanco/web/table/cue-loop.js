// A cue is a sound, a notice or a line for screen readers that fires once as play moves on.

/** @typedef {[what: string, act: () => void]} Cue */

/**
 * Fires each cue when its condition becomes true. Those that are true at the start do not fire.
 * @param {import("./state/model.js").TableModel} model
 * @param {import("./views/notice.js").Notice} notice
 * @param {() => Map<string, () => void>} cues lists the conditions that are true now
 * @returns {() => void} stops
 */
export function fireCues(model, notice, cues) {
  let before = cues();
  return model.subscribe(() => {
    notice.review();
    const now = cues();
    for (const [what, cue] of now) if (!before.has(what)) cue();
    before = now;
  });
}
