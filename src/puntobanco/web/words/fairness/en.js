export default {
  intro:
    "The order of a shoe is fixed before its first card is dealt. When the shoe ends, you can check that it never changed.",
  table: "Table",
  real_cards: "A dealer shuffles real cards at this table, on camera. There are no seeds to check.",

  this_shoe: "The shoe in play",
  commitment: "Commitment",
  next_commitment: "Commitment of the next shoe",
  server_seed: "Server seed",
  client_seed: "Client seed",
  unshuffled: "Not fixed yet. The shoe is shuffled at its first Deal.",
  no_seed: "No player's seed",
  end: "End this shoe",
  "end.warning":
    "This reveals the shoe's server seed, so that you can check it. A new shoe follows, with empty roads.",
  "end.confirm": "End it",
  "end.cancel": "Keep it",
  "end.chips_down": "Take your chips back first, or play them.",

  your_seed: "Your part in the shuffle",
  "offer.this":
    "At the table, your browser offers a random seed for this shoe. Until the first Deal you can put your own words in its place.",
  "offer.next":
    "This shoe is shuffled. You can set the seed of the next one, or leave your browser to offer a random one.",
  "offer.shared":
    "The seeds of the first 16 players to offer one go into the next shoe. At the table, your browser offers a random one, which you can replace.",
  offered: "Your seed",
  own_seed: "Any words of your own",
  use_seed: "Use this seed",
  seed_taken: "Your seed will go into the shuffle.",
  bad_seed: "A seed is one line of plain text, of up to 128 characters.",
  empty_seed: "Type some words first. Your seed has not been changed.",

  past: "Finished shoes",
  none_yet: "No shoe has finished at this table yet.",
  older: "Older shoes",
  rounds: {
    one: "{count} round",
    other: "{count} rounds",
  },
  check: "Check",
  download: "Download",
  insecure:
    "This browser cannot do the check here, since it gives its cryptography only to HTTPS pages and to localhost. Download a shoe, and run:",
  recomputed: "Recomputed rounds",

  passed: "Verified. Your browser shuffled again from the seeds, and got the cards of every round.",
  seen_commitment: "The commitment is the one that this browser saw before the shoe ended.",
  unseen:
    "This browser has no notes of this shoe in play, so it checked only the room's own record.",
  seen_rounds: {
    one: "It matches the {count} round that you saw here.",
    other: "It matches the {count} rounds that you saw here.",
  },
  seed_used: "Your seed went into the shuffle.",
  other_seed: "Verified, if this seed is yours:",
  "other_seed.text":
    "Every card follows from the seeds. The room says that you gave this one in place of the one that this browser offered. Did you, on another device?",
  "other_seed.mine": "It is mine",
  "other_seed.not_mine": "It is not mine",
  failed: "Not verified. This shoe was not dealt as its seeds say.",
  "fault.commitment": "The server seed does not match the commitment.",
  "fault.seen_commitment": "The server seed does not match the commitment that this browser saw.",
  "fault.seed": "The seed that you offered is not in the client seed.",
  "fault.burn": "The burn card is not the shoe's first card.",
  "fault.round": "Round {number} differs from what the seeds give.",
  "fault.cut": "Round {number} came after the last round that the cut card allows.",
  "fault.seen_round": "Round {number} is not what this browser was shown.",

  how: "How it works",
  "step.commit":
    "The room draws a secret server seed, and publishes its SHA-256 hash: the commitment.",
  "step.seed":
    "Only then do players give the client seed. The two seeds together decide the place of every card.",
  "step.reveal":
    "When the shoe ends, the server seed is revealed, and anyone can repeat the shuffle.",
  not_proved: "What this does not prove",
  "not_proved.text":
    "It does not prove that the operator kept the order secret from others, or, at a shared table, offered no seed of its own. A shoe with no player's seed was fixed in advance, but by the room alone. And this page comes from the room too: for a check that does not, download the shoe.",
};
