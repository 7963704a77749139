import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** The escape sequence by which shells tell terminals of their prompts. */
export const PROMPT_SEQUENCE = 133;

export interface ShellStart {
  args: string[];
  env: Record<string, string>;
}

/**
 * How to start a shell so that, after its user's own settings, it reports each prompt: `D;STATUS;KEY` when a command
 * has ended, and `P;more;KEY` when it wants another line. The key keeps a program's output from passing for that.
 * It keeps no history, since what is typed may be secret. Nothing for a shell that is not known here.
 */
export function reportingStart(
  shell: string,
  key: string,
  folder: string,
  env: Record<string, string>,
): ShellStart | undefined {
  const ended = `printf '\\033]${PROMPT_SEQUENCE};D;%s;${key}\\007'`;
  const mark = (text: string): string => `\x1b]${PROMPT_SEQUENCE};${text};${key}\x07`;
  const write = (name: string, ...lines: string[]): string => {
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
    return join(folder, name);
  };
  switch (basename(shell)) {
    case "bash": {
      const settings = write(
        "bashrc",
        "[ -r ~/.bashrc ] && . ~/.bashrc",
        "unset HISTFILE",
        // A command is meant as a script would read it, where ! is no reference to the history.
        "set +H",
        `__itb_ended() { local status=$?; ${ended} $status; return $status; }`,
        `PROMPT_COMMAND="__itb_ended"$'\\n'"$PROMPT_COMMAND"`,
        `PS2='\\[${mark("P;more")}\\]'"$PS2"`,
      );
      return { args: ["--rcfile", settings, "-i"], env: {} };
    }
    case "zsh": {
      const own = (name: string): string => `ZDOTDIR=$ITB_ZDOTDIR; [[ -r $ZDOTDIR/${name} ]] && . $ZDOTDIR/${name}`;
      write(".zshenv", "__itb_folder=$ZDOTDIR", own(".zshenv"), "ITB_ZDOTDIR=$ZDOTDIR; ZDOTDIR=$__itb_folder");
      write(
        ".zshrc",
        own(".zshrc"),
        "unset HISTFILE ITB_ZDOTDIR; setopt no_bang_hist",
        `__itb_ended() { ${ended} $? }`,
        "precmd_functions=(__itb_ended $precmd_functions)",
        `PS2='%{${mark("P;more")}%}'$PS2`,
      );
      return { args: ["-i"], env: { ZDOTDIR: folder, ITB_ZDOTDIR: env.ZDOTDIR ?? env.HOME ?? "" } };
    }
    case "fish":
      return {
        args: ["--private", "-i", "-C", `function __itb_ended --on-event fish_prompt; ${ended} $status; end`],
        env: {},
      };
    case "sh":
    case "dash":
    case "ash":
    case "ksh":
      return { args: ["-i"], env: { ENV: write("shrc", `PS1='${mark("D;$?")}$ '`, `PS2='${mark("P;more")}> '`) } };
    default:
      return undefined;
  }
}
