// A change of language reloads the page. The server has the bets, and this keeps the rest.

import { preference } from "../lib/device/preferences.js";
import { readStored, writeStored } from "../lib/device/storage.js";
import { language } from "../lib/i18n.js";

const KEPT_MS = 60_000;

/**
 * Takes up where the page left off in another language, and saves its place for the next change.
 * @param {import("./state/model.js").TableModel} model
 * @param {{name: string}} sheets
 * @returns {string} the name of the sheet that was open, or ""
 */
export function keepPlace(model, sheets) {
  const { felt, slip, state } = model;
  const key = `${model.account.id} ${state.table.id}`;
  const place = () => ({
    key,
    at: Date.now(),
    sheet: sheets.name,
    chip: model.chip,
    undo: slip.undoSteps,
    result: felt.resultShown ? felt.reveal?.id : undefined,
  });
  addEventListener("pagehide", () => {
    if (![language, ""].includes(preference("language"))) writeStored("place", place());
  });

  const kept = readStored("place", /** @type {ReturnType<typeof place> | null} */ (null));
  if (kept?.key !== key || Date.now() - kept.at > KEPT_MS) return "";
  writeStored("place", null);
  slip.undoSteps = kept.undo;
  if (kept.result) felt.showResult(kept.result);
  model.pick(kept.chip);
  return kept.sheet;
}
