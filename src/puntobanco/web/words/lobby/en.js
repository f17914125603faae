export default {
  welcome: "Take your seat",
  "promise.odds": "The true odds of every bet",
  "promise.fairness": "A shuffle that you can check",
  jackpot: "Progressive jackpot",
  play_for_it: "Play for it",
  prizes: "Prizes and odds",

  play_credits: "Play credits only. They have no cash value.",
  staff: "Staff",
  dealer_console: "Dealer's console",
  office: "Back office",

  private: "A private room",
  "private.text": "Enter the code that your host gave you.",
  old_invitation: "This invitation is not valid. Ask your host for the room's code.",
  code: "Room code",
  wrong_code: "That is not this room's code.",
  door: "Welcome",
  "door.name": "What name should the others see?",
  "door.closed": "The door is closed",
  "door.closed.text": "This room takes no new guests now. If you were playing here, ask the staff for a code.",
  "door.pass": "This code signs you in on this device.",
  "door.replaces": "This browser is playing as {name}. Someone else’s code would sign {name} out.",
  suspended: "Your balance and history are kept. Ask the room's staff about it.",
  signed_out: "You are signed out",
  "signed_out.member":
    "This browser is no longer signed in as {name}. The password may have been changed, or the account signed out. Its balance is kept, and its bets stand.",
  "signed_out.by_choice": "Sign in to play with your balance and history.",
  "signed_out.guest":
    "The guest that this browser played as has been signed out. A new guest starts afresh.",
  as_guest: "Play as a guest",
  other_account: "The account has changed",
  "other_account.text":
    "This browser was signed in as {name} in another tab, so this page has stopped. Bets that you had placed stand, on the account that placed them.",
  go_on_as: "Continue as {name}",
  "other_account.sign_in": "Sign in as someone else",
};
