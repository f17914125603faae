// The shapes that the server sends, as types. src/puntobanco/wire/ defines and explains them.
// Amounts are decimal strings, and times are RFC 3339.

/** @typedef {"player" | "banker"} Side */
/** @typedef {Side | "tie"} Winner */
/** @typedef {"betting" | "dealing" | "settled" | "void"} Phase */

/**
 * @typedef {object} Account
 * @property {string} id
 * @property {string} name
 * @property {string} balance
 * @property {boolean} auto_confirm
 * @property {string} role
 * @property {boolean} registered
 * @property {string} owed
 * @property {boolean} muted
 * @property {number | null} reminder_minutes
 * @property {string | null} away_until
 * @property {number} revision
 */

/**
 * @typedef {object} Room
 * @property {string | null} name
 * @property {string} symbol
 * @property {string} now
 * @property {boolean} private
 * @property {string | null} refill
 * @property {string} refill_below
 */

/**
 * @typedef {object} SlipFields
 * @property {number} slip_revision
 * @property {Record<string, {stake: string, confirmed: string, returned: string | null, lacks: string}>} bets
 * @property {boolean} slip_closed
 * @property {Record<string, {amount: string, reason: "unconfirmed" | "below_minimum"}>} handed_back
 * @property {string | null} balance
 * @property {string | null} reversed
 */

/** @typedef {SlipFields & {table: string, round: string, round_version: number, phase: Phase}} Slip */

/**
 * @typedef {object} Draw
 * @property {Side} side
 * @property {number} total
 * @property {boolean} draws
 * @property {"natural" | "other_natural" | "own_total" | "player_stood" | "third_card"} reason
 * @property {number | null} against
 */

/**
 * @typedef {object} RoundFields
 * @property {string} id
 * @property {string} reference
 * @property {string} table
 * @property {string} shoe
 * @property {number} number
 * @property {number} offset
 * @property {Phase} phase
 * @property {string} opened_at
 * @property {string | null} closes_at
 * @property {string | null} finished_at
 * @property {number} revision
 * @property {number} version
 * @property {{cards: string[], total: number}} player
 * @property {{cards: string[], total: number}} banker
 * @property {Side | null} next
 * @property {Draw[]} draws
 * @property {Winner | null} winner
 * @property {Record<string, string>} lines
 * @property {string | null} meter_prize
 * @property {boolean} cut_card
 * @property {string[]} exposed
 * @property {string[]} taken_back
 * @property {string | null} can_take_back
 * @property {string | null} void_reason
 * @property {"expired" | "table_closed" | "restored" | null} void_code
 */

/** @typedef {RoundFields & SlipFields} Round */

/** @typedef {{column: number, row: number}} Place */
/** @typedef {Place & {colour: "red" | "blue"}} Mark */
/**
 * @typedef {object} Roads
 * @property {string | null} shoe
 * @property {number} through
 * @property {(Place & {winner: Winner, player_pair: boolean, banker_pair: boolean})[]} bead
 * @property {(Place & {winner: Side, ties: number})[]} big
 * @property {Mark[]} big_eye
 * @property {Mark[]} small
 * @property {Mark[]} cockroach
 * @property {Record<Side, Record<string, "red" | "blue" | null>>} next
 * @property {Record<Winner | "rounds" | "player_pair" | "banker_pair" | "natural", number>} statistics
 */

/**
 * @typedef {object} ShoeSummary
 * @property {string} id
 * @property {number} decks
 * @property {boolean} burn
 * @property {number} behind_cut
 * @property {number} rounds_after_cut
 * @property {string | null} commitment
 * @property {string | null} client_seed
 * @property {string | null} server_seed
 * @property {string | null} burn_card
 * @property {number} discarded
 * @property {string[]} exposed
 * @property {number} revision
 * @property {number} played
 * @property {number} cards_left
 * @property {number | null} last_round
 * @property {string} started_at
 * @property {string | null} ended_at
 */

/** @typedef {ShoeSummary & {offered: string | null, rounds: Round[]}} Shoe */

/**
 * @typedef {object} Line
 * @property {string} line
 * @property {"multiple" | "prize" | "meter"} kind
 * @property {string | null} times
 * @property {string | null} amount
 */

/**
 * @typedef {object} Terms
 * @property {Record<string, Line[]>} pays
 * @property {Record<string, "operator" | "late_shoe" | "edge_guard">} closed
 * @property {string[]} chips
 * @property {boolean} auto_confirm
 * @property {boolean} multiple_bets
 * @property {number} betting_seconds
 * @property {number} card_seconds
 * @property {number} result_seconds
 * @property {boolean} edge_guard
 * @property {number | null} close_side_bets_after
 * @property {number} meter_share_percent
 * @property {Record<string, number[]>} banker_draws_against
 */

/**
 * @typedef {object} TableEntry
 * @property {string} id
 * @property {string} name
 * @property {boolean} named
 * @property {"solo" | "auto" | "dealer"} mode
 * @property {string} variant
 * @property {"open" | "resting" | "paused" | "no_dealer"} status
 * @property {Record<string, {min: string, max: string, min_beside_hand?: string}>} limits
 * @property {string | null} dealer
 * @property {string | null} meter
 */

/** @typedef {TableEntry & {players: number | null, phase: Phase | null, closes_at: string | null}} LobbyEntry */

/**
 * @typedef {object} TableFields
 * @property {string[]} open_bets
 * @property {Terms} terms
 * @property {(ShoeSummary & {next_commitment: string | null}) | null} shoe
 * @property {boolean} shuffling
 * @property {boolean} burn
 * @property {Round | null} last_round
 */

/** @typedef {TableEntry & TableFields} Table */

/**
 * @typedef {object} Totals
 * @property {number} players
 * @property {string | null} round
 * @property {Record<string, {players: number, amount: string}>} bets
 */

/**
 * The answer to GET tables/{id}.
 * @typedef {Table & {round: Round | null, roads: Roads, totals: Totals | null,
 *   last_bet: Record<string, string>, offers: Record<string, string>}} TableView
 */

/** @typedef {{id: number, user: string, name: string, staff: boolean, text: string, at: string}} ChatLine */

/**
 * Socket messages, by type.
 * @typedef {object} Messages
 * @property {{table: Table}} table
 * @property {{round: Round}} round
 * @property {{table: string, roads: Roads}} roads
 * @property {{table: string, totals: Totals}} totals
 * @property {{table: string, chat: ChatLine[]}} chat
 * @property {Account & {slips: Slip[]}} me
 * @property {{code: string}} error
 */

export {};
