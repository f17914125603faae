export default {
  title: "The felt when the result was confirmed",
  enlarge: "Enlarge the picture of the felt",
  zoom: "Show at full size",
  kept: "Kept until {time} at the latest.",
};
