// This view shows the commitment of the shoe in play, takes a seed, and can end a solo shoe.

import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { api, Refusal } from "../../lib/net/api.js";
import { aside, badge, definitionList, section } from "../../parts/blocks.js";
import { isEmptySeed, logSeed, logShoe } from "../../parts/fairness-log.js";
import { confirmed, field, form } from "../../parts/forms.js";
import { exact } from "./shoes.js";

const MAX_SEED = 128;

/** @param {string} table @param {() => void} changed called once the server has been asked */
export function presentView(table, changed) {
  let shoeId = "";
  /** This is the commitment of the shoe that takes seeds now. */
  let open = "";
  const present = el("div");
  const offer = el("div", { class: "stack" });
  const seed = field(t("fairness.own_seed"), {
    maxlength: MAX_SEED,
    autocomplete: "off",
    dir: "auto",
  });

  async function offerSeed() {
    const [commitment, client_seed] = [open, seed.input.value];
    // The server would accept an empty seed, and it would replace the one offered before.
    if (isEmptySeed(client_seed)) throw new Refusal({ code: "empty_seed" });
    await api("PUT", `tables/${table}/seed`, { commitment, client_seed }).finally(changed);
    logSeed(commitment, client_seed, { chosen: true });
    return t("fairness.seed_taken");
  }

  const offering = section(
    t("fairness.your_seed"),
    offer,
    form({
      children: [seed.element],
      label: t("fairness.use_seed"),
      submit: offerSeed,
      reword: ({ code }) =>
        (code === "empty_seed" && t("fairness.empty_seed")) ||
        (code === "invalid_request" && t("fairness.bad_seed")),
    }),
  );
  const ending = confirmed({
    label: t("fairness.end"),
    warning: () => t("fairness.end.warning"),
    confirm: t("fairness.end.confirm"),
    cancel: t("fairness.end.cancel"),
    submit: () => api("POST", `tables/${table}/shoe`, { ends: shoeId }).finally(changed),
    reword: ({ code }) => code === "round_in_progress" && t("fairness.end.chips_down"),
  });
  const playing = section(t("fairness.this_shoe"), present, ending);
  const element = el("div", { class: "present-shoe", hidden: true }, playing, offering);

  /** @param {TableView} view */
  function show({ mode, shoe, offers }) {
    element.hidden = !shoe?.commitment;
    if (!shoe?.commitment) return;
    logShoe(shoe);
    const { commitment, client_seed: clientSeed } = shoe;
    shoeId = shoe.id;
    open = (clientSeed === null ? commitment : shoe.next_commitment) ?? "";
    ending.hidden = mode !== "solo" || clientSeed === null;
    offering.hidden = !open;
    fill(
      present,
      definitionList([
        [t("fairness.commitment"), exact(commitment)],
        [t("fairness.client_seed"), clientSeedText(clientSeed)],
      ]),
    );
    const target = mode !== "solo" ? "shared" : open === commitment ? "this" : "next";
    fill(
      offer,
      aside(t(`fairness.offer.${target}`)),
      definitionList([
        open !== commitment && [t("fairness.next_commitment"), exact(open)],
        open in offers && [t("fairness.offered"), clientSeedText(offers[open])],
      ]),
    );
  }

  return { element, show };
}

/** @param {string | null} clientSeed */
function clientSeedText(clientSeed) {
  if (clientSeed === null) return t("fairness.unshuffled");
  return isEmptySeed(clientSeed) ? badge(t("fairness.no_seed"), "warning") : exact(clientSeed);
}
