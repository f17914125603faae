// A page passes this context to the sheets and other parts that it loads on demand.

/**
 * This is the state that the player has been shown. It lags behind the server while cards are being
 * turned, so nothing drawn from it gives a result away. Away from a table, `table`, `round` and
 * `roads` are null.
 * @typedef {object} Shown
 * @property {Room} room
 * @property {Account} account
 * @property {Table | null} table
 * @property {string[]} [tableIds] of a page that shows several tables, where `table` is null
 * @property {Round | null} round with the player's own bets
 * @property {Roads | null} roads
 * @property {Tournament[]} [tournaments] the table's
 * @property {Entry[]} [entries] the player's own
 * @property {boolean} revealing true while the server knows more than the player has seen
 */

/**
 * @typedef {object} Context
 * @property {Shown} state read it afresh each time
 * @property {(listener: () => void) => () => void} subscribe calls the listener after each change,
 *   and returns the function that stops it
 * @property {import("./net/socket.js").Socket} socket
 * @property {import("../state/server-state.js").ServerState} server for following other tables
 * @property {(text: string) => void} notify shows a passing notice, and reads it out
 * @property {(name: string) => void} openSheet
 * @property {() => void} closeSheet
 */

export {};
