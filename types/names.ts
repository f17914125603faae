// These are short names for the generated types in wire.d.ts. They are global, so any module of
// the client can use them in JSDoc. Amounts are decimal strings, and times are RFC 3339.

import type { components } from "./wire.js";

declare global {
  type Schemas = components["schemas"];

  type Account = Schemas["AccountView"];
  type ChatLine = Schemas["ChatLine"];
  type Draw = Schemas["DrawView"];
  type Entrant = Schemas["EntrantView"];
  type Entry = Schemas["EntryView"]; // a player's own, in a tournament
  type Line = Schemas["LineView"];
  type LobbyEntry = Schemas["LobbyEntry"];
  type Phase = Schemas["Phase"];
  type Roads = Schemas["RoadsView"];
  type Room = Schemas["RoomView"];
  type Round = Schemas["RoundView"];
  type Shoe = Schemas["ShoeView"];
  type ShoeSummary = Schemas["ShoeSummary"];
  type Slip = Schemas["SlipView"];
  type Standings = Schemas["StandingsView"];
  type Table = Schemas["TableState"];
  type TableView = Schemas["TableView"]; // the answer to GET tables/{id}
  type Terms = Schemas["TermsView"];
  type Totals = Schemas["TotalsView"];
  type Tournament = Schemas["TournamentState"];
  type TournamentView = Schemas["TournamentView"]; // with the caller's entry
  type Winner = Schemas["Winner"];

  type Side = Draw["side"];
  type SlipFields = Pick<Slip, keyof Slip & keyof Round>; // what a slip and a round share
  type TableEntry = Pick<Table, keyof Table & keyof LobbyEntry>;

  type Message = Schemas[keyof Schemas & `${string}Message`];
  type Messages = { [M in Message as M["type"]]: M } & { error: Schemas["Problem"] }; // by type
}
