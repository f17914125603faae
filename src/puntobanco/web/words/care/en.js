export default {
  time: "Played",
  dismiss: "Dismiss",
  saved: "Saved.",

  missed: "While you were away",
  "missed.settled": "Round {number}: {result}. You staked {staked} and got {returned} back.",
  "missed.corrected": "In the end, you staked {staked} and got {returned} back.",
  "missed.void":
    "Round {number} ({reference}) was void, and your {staked} came back. Reason: {reason}",
  "missed.reversed":
    "Round {number} ({reference}) was voided, and your result of {net} undone. Reason: {reason}",
  "missed.more": {
    one: "And {count} more round.",
    other: "And {count} more rounds.",
  },
  "refill.due": "Your balance is below the lowest bet",
  "refill.chips":
    "You have {amount} in chips on a table. A refill waits until they are played or taken back:",

  reminder: "Reminder",
  "reminder.text":
    "A note with your time and net result. A sitting ends when you have been away for half an hour.",
  "reminder.every": "Remind me every",
  never: "No reminder",
  "reminder.save": "Save the reminder",
  "reminder.due": "You have played for {time}",
  "reminder.net": "Your net result in that time is {net}.",
  take_break: "Take a break",

  limits: "Loss limits",
  "limits.text":
    "They hold at every table, and count open stakes as lost. A tighter limit applies at once. A looser one, or none, applies after 24 hours.",
  "limit.day": "In any 24 hours",
  "limit.week": "In any 7 days",
  "limit.month": "In any 30 days",
  "limit.none": "No limit",
  "limit.used": "{used} of {limit} used.",
  "limit.rises": "It rises to {limit} on {time}.",
  "limit.ends": "It is lifted on {time}.",
  "limits.save": "Save the limits",

  length: "For how long",
  time_out: "Time-out",
  "time_out.text": "A short break from betting on this account.",
  "time_out.start": "Take a time-out",
  "time_out.until": "You are on a time-out until {time}.",
  self_exclusion: "Self-exclusion",
  "self_exclusion.text":
    "Closes this account to betting for months or years. If play is hard to stop, talk to someone you trust, or to a gambling helpline.",
  "self_exclusion.start": "Exclude myself",
  "self_exclusion.until": "You have excluded yourself until {time}.",
  "away.warning":
    "You will not be able to bet until {time}. It starts at once, and nobody can end it early. Unconfirmed chips come back, and confirmed bets stand.",
  "away.confirm": "Yes, stop my betting",
  "away.cancel": "Cancel",
};
