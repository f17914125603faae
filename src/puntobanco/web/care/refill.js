// When a refill is to be had. The server decides; this only keeps us from offering one in vain.

import { toCents } from "../lib/money.js";
import { standing } from "../parts/fresh.js";

/** @param {import("../lib/context.js").Context} context */
export function mayRefill(context) {
  const { room, account, revealing } = context.state;
  const { worth, atStake } = standing(context);
  const away = Date.parse(account.away_until ?? "") > context.socket.now();
  const broke = worth < toCents(room.refill_below) && atStake === 0;
  return room.refill !== null && account.role === "player" && broke && !away && !revealing;
}
