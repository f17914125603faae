// Words of the TV page.

export default {
  choose: "Choose a table to show",
  join: "Scan to play",
  qr: "QR code for {url}",
  credits: "Play credits only",
  needs_code: "Ask for the room's code",
  private: "This room is private",
  code_is_shown: "Its code goes into the QR code, so anyone who can see this screen can come in.",
  code: "Room code or invitation",
  use_code: "Use this code",
  add_code: "Host: add the code",
  change_code: "Host: this code is not valid",
  wrong_code: "That code is wrong, or has run out.",
  only_here: "This address works on this computer only",
  voided: "Round {number} is void: {reason}",
  standings: "Standings",
  no_standings: "No round has been played yet",
};
