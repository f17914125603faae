// These are short names for the types that `make types` generates from the server's models. Amounts
// are decimal strings, and times are RFC 3339.

/** @typedef {import("../../../../types/wire.js").components["schemas"]} Schemas */

/** @typedef {Schemas["AccountView"]} Account */
/** @typedef {Schemas["ChatLine"]} ChatLine */
/** @typedef {Schemas["DrawView"]} Draw */
/** @typedef {Schemas["LineView"]} Line */
/** @typedef {Schemas["LobbyEntry"]} LobbyEntry */
/** @typedef {Schemas["Phase"]} Phase */
/** @typedef {Schemas["RoadsView"]} Roads */
/** @typedef {Schemas["RoomView"]} Room */
/** @typedef {Schemas["RoundView"]} Round */
/** @typedef {Schemas["ShoeView"]} Shoe */
/** @typedef {Schemas["ShoeSummary"]} ShoeSummary */
/** @typedef {Schemas["SlipView"]} Slip */
/** @typedef {Schemas["TableState"]} Table */
/** @typedef {Schemas["TableView"]} TableView the answer to GET tables/{id} */
/** @typedef {Schemas["TermsView"]} Terms */
/** @typedef {Schemas["TotalsView"]} Totals */
/** @typedef {Schemas["Winner"]} Winner */

/** @typedef {Draw["side"]} Side */
/** @typedef {Pick<Slip, keyof Slip & keyof Round>} SlipFields what a slip and a round share */
/** @typedef {Pick<Table, keyof Table & keyof LobbyEntry>} TableEntry */

/** @typedef {Schemas[keyof Schemas & `${string}Message`]} Message */
/** @typedef {{[M in Message as M["type"]]: M} & {error: Schemas["Problem"]}} Messages by type */

export {};
