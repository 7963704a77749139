import { tagSet } from "../scene/tags.ts";

/** What people call controls. Of a class such as `mw-editsection-close`, only these are taken for a name. */
export const CONTROL_WORDS: ReadonlySet<string> = /* @__PURE__ */ tagSet(
  "account add apply archive arrow attach attachment avatar back bell bin bold bookmark brand burger calendar call camera " +
    "cancel caret cart chat check chevron clear close cog collapse comment compose confirm copy create cut decrease decrement " +
    "delete dislike dismiss down download drag edit email emoji exit expand export eye favorite favourite filter first flag " +
    "folder follow forward fullscreen gear hamburger handle heart help hide history home import increase increment info italic " +
    "last left like location lock login logo logout mail maximize menu message minimize minus more move mute new next " +
    "notification notifications open options paste pause pencil phone pin play plus port prev previous print profile redo " +
    "refresh reload remove rename reply report reset resize restore retweet right rotate run save search send settings share " +
    "shuffle skip sort spam splitter star start stop submit swap sync tag theme toggle trash underline undo unlock up upload " +
    "upvote downvote user volume vote zoom",
);
