import type { Content } from "../content.ts";

/** A page that says more than this is about something else, even if it has such words. */
const MAX_CHARS = 900;
const CHALLENGE = new RegExp(
  [
    "(verify|verifying|confirm|prove|make sure|making sure) (that )?you(['’]| a)re (a |not a )?(human|robot|bot)",
    "are you (a )?(human|robot)\\?",
    "checking (your browser|if the site connection is secure)",
    "(unusual|suspicious|automated) (traffic|activity|requests|queries) from your",
    "(complete|solve|pass) (the|this|a) (captcha|security check)",
    "enable javascript and cookies to continue",
    "made us think you (were|are) a bot",
    "enter the characters you see",
    "press (&|and) hold",
    "(automated access|bots?|robots?|crawlers?|scraping) (is|are) not (allowed|permitted)",
    "you have been blocked",
    "access (to this page has been )?denied[^]*(reference|automat|bot\\b)",
  ].join("|"),
  "i",
);
const CHALLENGE_TITLE =
  /^(just a moment|attention required!|robot check|human verification|bot verification|captcha)\W*(\|.*)?$/i;

/** Whether a page stands in for the one that was asked for, to turn away clients that are not people. */
export function isRobotCheck({ title, blocks }: Pick<Content, "title" | "blocks">): boolean {
  if (blocks.length > MAX_CHARS) return false;
  const text = blocks.map((block) => block.plain).join("\n");
  return text.length <= MAX_CHARS && (CHALLENGE_TITLE.test(title) || CHALLENGE.test(`${title}\n${text}`));
}
