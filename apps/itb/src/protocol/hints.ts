/** A package names no flag of the command line's. It gives a `reason`, and the way out is worded here. */
export const HINTS = new Map([
  ["more_time", "Give it a longer --timeout."],
  ["dialog_open", "Answer it: itb dialog SESSION accept|dismiss"],
  ["download_timeout", "It was cancelled. Give a longer --load-timeout."],
  ["bad_certificate", "If the site is your own, start the session with --insecure."],
  ["needs_chromium", "Start a session with --browser chromium."],
  ["no_focus", "Give a target, such as --id."],
  ["value_changed", "If that is as it should be, pass --no-verify."],
  ["unheard", "Open the address in a new tab: itb tab SESSION new URL"],
  ["endless_dialogs", "Answer it with itb dialog; if they do not end: itb tab SESSION close"],
]);
