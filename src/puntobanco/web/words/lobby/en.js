// Words of the lobby, and the frame of its pages.

export default {
  welcome: "Take your seat",
  "promise.odds": "The true odds of every bet",
  "promise.fairness": "A shuffle that you can check",
  jackpot: "Progressive jackpot",
  play_for_it: "Play for it",
  prizes: "Prizes and odds",

  live: "Live tables",
  "live.text": "Everyone bets on the same cards.",
  solo: "A table of your own",
  "solo.text": "Your own shoe, at your own pace.",
  "kind.solo": "Solo, no timer",
  "kind.auto": "Automatic dealer",
  "kind.dealer": "Real cards",
  dealt_by: "Dealer: {name}",
  ready: "Ready when you are",

  guest: "Guest",
  play_credits: "Play credits only. They have no cash value.",
  staff: "Staff",
  dealer_console: "Dealer's console",
  office: "Back office",

  private: "A private room",
  "private.text": "Enter the code that your host gave you.",
  old_invitation: "This invitation is not valid. Ask your host for the room's code.",
  code: "Room code",
  enter: "Enter",
  wrong_code: "That is not this room's code.",
  suspended: "Your balance and history are kept. Ask the room's staff about it.",
  unavailable: "The room cannot be opened",
  retry: "Try again",
};
