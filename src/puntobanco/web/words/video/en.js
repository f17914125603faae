export default {
  live: "Live",
  unmute: "Turn the dealer's sound on",
  mute: "Turn the dealer's sound off",
  show: "Turn video on",
  hide: "Turn video off",
};
