export default {
  title: "Page not found",
  advice: "There is nothing at this address. The link may be mistyped or out of date.",
};
