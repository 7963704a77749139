import { appsOf, selectTasks, valuesOf } from "./catalog.ts";
import { inPlay, type Play } from "./play.ts";

/** All that a player is told. But for the tool's name and guide, it is the same for both tools. */
export function instructions(play: Play): string {
  const { name: tool, skill } = play.tool;
  const [run, begin, done] = ["run", "begin", "done"].map((script) => inPlay(play.name, script));
  const tasks = selectTasks(play.tasks);
  const sections = appsOf(tasks).map((app) => {
    const lines = tasks
      .filter((task) => task.app === app)
      .map((task) => `- **${task.id}**: ${task.text(valuesOf(task, play.variant))}`);
    return `### ${play.sites[app.name]?.url}${app.home}\n\n${app.introduction}\n\n${lines.join("\n")}`;
  });
  return `# Office tasks in a browser

Do the ${tasks.length} tasks below, in order, with the command \`${tool}\`. Its guide is at the end. First get each task right;
then spend as few calls and tokens as you can.

## How to work

Begin a task, which also starts its application:

\`\`\`sh
${begin} TASK
\`\`\`

Give every shell command to \`run\`, which is Bash with \`${tool}\` on its PATH. One \`run\` is one call, and may hold several
commands, pipes and loops. Its text and its output are counted. Files last from one call to the next, and variables do not.

\`\`\`sh
${run} <<'END'
${tool} …
END
\`\`\`

End the task with your own verdict. These commands are not counted, and one may follow another with \`&&\`.

\`\`\`sh
${done} ok             # you have seen that it is done
${done} ok 'ANSWER'    # for a question
${done} failed 'WHY'   # you give up, after 25 calls at the latest
\`\`\`

- The tool is installed, and nobody shares its sessions or its browser with you. Keep the browser open from task to task.
  It is closed for you after the last.
- Work through the applications' pages. You may open any of their addresses, and run scripts that read a page. Do not
  call an application's API or its JavaScript objects, and do not change a page or send a request from a script.
- Work from text: look at no pictures. Read no file but this one and those that you made. Go to no other address.
- Change nothing that a task does not ask for. The passwords are for tests, and may be typed as they are.

## Tasks

${sections.join("\n\n")}

## The guide of ${tool}

${skill}`;
}
