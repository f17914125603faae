export default {
  playing_as: "Playing as",
  known_as: "Other players and the staff see this name.",
  owed: "You owe {amount} from a void or corrected round. It is collected before your next bet.",
  "refill.rule":
    "If you have less than {lowest} and no open bet, you can take a refill of {amount}.",
  "refill.done": "{amount} has been added to your balance.",

  "name.rule": "2 to 24 letters or digits, in any alphabet.",
  "name.change": "Change your name",
  "name.save": "Save the name",
  "name.saved": "Others now see you as {name}.",
  "name.fixed": "The staff gave you this name, and can change it.",
  "password.rule": "At least 8 characters.",
  "password.bad": "A password has 8 to 200 characters.",

  keep: "Keep your account",
  "keep.text":
    "A guest's balance lives in this browser alone. Take a name and a password to keep it, with your history, on any device.",
  register: "Register",
  registered: "Your account now has a name and a password.",
  other_devices:
    "Sign in with your name and password on any other device. Your balance and history follow you.",

  have_account: "I have an account",
  pass: "I have a personal code",
  "pass.code": "Personal code",
  "pass.text": "It is on your card, or the staff can show you one. It works once.",
  come_in: "Come in",
  "sign_in.warning": "Signing in leaves this guest's balance and history behind for good.",
  sign_out: "Sign out",
  "sign_out.warning":
    "A guest cannot sign back in, so this balance and history would be lost for good. Register first to keep them.",
  "sign_out.confirm": "Sign out and lose them",
  "sign_out.cancel": "Stay",

  "password.change": "Change your password",
  "password.present": "Present password",
  "password.new": "New password",
  "password.save": "Change it",
  "password.wrong": "That is not your present password.",
  "password.changed": "Your password is changed, and your other devices are signed out.",
};
