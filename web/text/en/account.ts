/** The profile and the account. */
export const account = {
  "account.title": "Account",
  "account.email": "Email",
  "account.password": "Password",
  "account.password.rule": "{count} or more characters",
  "account.password.show": "Show",
  "account.password.hide": "Hide",
  "account.offer": "Keep your progress.",
  "account.offer.why": "It’s only in this browser until you sign up.",
  "account.offer.decline": "No thanks",
  "account.guest":
    "Your progress is tied to this browser, which may forget it. An account keeps it safe.",
  "account.as": "Your progress is saved to {email}",

  "account.signUp": "Sign up",
  "account.signUp.why": "Keep your name, coins, looks and records, and play on any device.",
  "account.create": "Create account",
  "account.have": "I already have an account",
  "account.signedUp": "Signed up. Your progress is safe!",
  "account.mailed": "Check your mail",
  "account.confirm.sent": "Open the link that we sent to {email}. You can play in the meantime.",
  "account.confirm": "Welcome!",
  "account.confirm.why": "Log in as {email}?",
  "account.confirm.action": "Log in",
  "account.confirm.done": "You’re logged in.",

  "account.logIn": "Log in",
  "account.logIn.why": "Played before? Log in to get your name, coins and records back.",
  "account.logIn.fold":
    "Your runs, coins and items from here join your account. A day’s rewards and its coin limit may count only once.",
  "account.loggedIn": "Welcome back!",
  "account.folded": "Welcome back! Your runs came too.",
  "account.coins": "Your coins",
  "account.coins.joined": {
    one: "{count} coin joined your account.",
    other: "{count} coins joined your account.",
  },
  "account.coins.withheld": {
    one: "{count} coin did not: your account already had the same rewards, or that day’s limit.",
    other: "{count} coins did not: your account already had the same rewards, or that day’s limit.",
  },
  "account.coins.reclaimed": {
    one: "{count} coin came off your balance: it was paid twice or over a day’s limit, and spent.",
    other:
      "{count} coins came off your balance: they were paid twice or over a day’s limit, and spent.",
  },
  "account.coins.refunded": {
    one: "{count} coin was refunded for items bought twice, or with coins that did not join.",
    other: "{count} coins were refunded for items bought twice, or with coins that did not join.",
  },
  "account.coins.earned": {
    one:
      "{count} coin was added for quests and streak days completed as guest and account together.",
    other:
      "{count} coins were added for quests and streak days completed as guest and account together.",
  },
  "account.switched": "You changed player in another tab.",
  "account.guestUnknown": "The server does not know your earlier player.",
  "account.guestFound": "Your earlier player is back.",
  "account.logOut": "Log out",
  "account.loggedOut": "You’re logged out.",
  "account.beGuest": "Be a guest",

  "account.forgot": "Forgot password?",
  "account.reset": "Reset password",
  "account.reset.why": "We’ll mail you a link to choose a new password.",
  "account.reset.expired": "That link has expired or was already used. We can mail you a new one.",
  "account.reset.send": "Mail me a link",
  "account.reset.sent": "If {email} has an account, a link is on its way there.",
  "account.recovery": "New password",
  "account.recovery.why": "Choose a new password for {email}",
  "account.recovery.action": "Save and log in",
  "account.recovery.done": "Your password is saved.",

  "account.export": "Export my data",
  "account.delete": "Delete my data",
  "account.delete.guest": "You are deleting the guest {name}",
  "account.delete.account": "You are deleting {name} and the account {email}",
  "account.delete.what": "Your runs, records, coins and items will be erased.",
  "account.delete.names": "Your names go too, and others may take them later.",
  "account.delete.sure": "I understand that this cannot be undone",
  "account.delete.action": "Delete everything",
  "account.delete.keep": "Keep my data",
  "account.deleted": "Your data is deleted.",

  "profile.newcomer": "Play a game, and your snake and its records will be here.",
  "profile.dress": "Dress up",
  "profile.best": "Best",
  "profile.runs": "Runs",
  "profile.played": "Played",
  "profile.recent": "Recent runs",
  "profile.recent.empty": "No finished runs yet.",
};
