// Words of the TV page.

export default {
  choose: "Choose a table to show",
  join: "Scan to play",
  qr: "QR code for {url}",
  credits: "Play credits only",
  needs_code: "Ask for the room's code",
  only_here: "This address works on this computer only",
  standings: "Standings",
  no_standings: "No round has been played yet",
};
