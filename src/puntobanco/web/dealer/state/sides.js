export const SIDES = /** @type {const} */ (["player", "banker"]);
