export default {
  message: "Message",
  send: "Send",
  show: "Show the chat",
  empty: "Nobody has said anything yet.",
  hidden: "The chat is hidden on this device.",
  hide: "Hide {name}",
  unhide: "Show {name}",
  mute: "Mute {name} for everyone",
  unmute: "Unmute {name}",
};
