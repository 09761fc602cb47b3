/** Auth's mails. `tools/locales/mails.ts` makes Supabase's templates of them. */
export const mail = {
  "mail.confirmation.subject": "Confirm your email",
  "mail.confirmation.why": "Confirm this address, and Coil will keep your name, coins and records.",
  "mail.confirmation.action": "Confirm my email",
  "mail.recovery.subject": "Reset your password",
  "mail.recovery.why": "Choose a new password for your Coil account.",
  "mail.recovery.action": "Choose a password",
  "mail.unasked":
    "The link works once, within an hour. If you did not ask for it, ignore this mail.",
};
