import { resize } from "./features/emulation/resize.ts";
import { download } from "./features/files/download.ts";
import { upload } from "./features/files/upload.ts";
import { fill } from "./features/forms/fill.ts";
import { input } from "./features/forms/input.ts";
import { key } from "./features/forms/key.ts";
import { select } from "./features/forms/select.ts";
import { image } from "./features/image/image.ts";
import { back, forward } from "./features/navigation/back-forward.ts";
import { dialog } from "./features/navigation/dialog.ts";
import { navigate } from "./features/navigation/navigate.ts";
import { refresh } from "./features/navigation/refresh.ts";
import { wait } from "./features/navigation/wait.ts";
import { consoleCommand, network } from "./features/network/logs.ts";
import { ask } from "./features/person/ask.ts";
import { detectLogin } from "./features/person/detect-login.ts";
import { cursor } from "./features/pointer/cursor.ts";
import { scroll } from "./features/pointer/scroll.ts";
import { bidi } from "./features/scripting/bidi.ts";
import { evalCommand } from "./features/scripting/eval.ts";
import { find } from "./features/snapshot/find.ts";
import { query } from "./features/snapshot/query.ts";
import { read } from "./features/snapshot/read.ts";
import { save } from "./features/snapshot/save.ts";
import { screenshot } from "./features/snapshot/screenshot.ts";
import { fork } from "./features/state/fork.ts";
import { state } from "./features/state/state.ts";
import { doFor } from "./features/steps/do.ts";
import { tab } from "./features/tabs/tab.ts";
import type { SessionCommand } from "./spec/command.ts";

/** The commands that run in a host. */
export const sessionCommands = [
  screenshot,
  read,
  find,
  query,
  evalCommand,
  image,
  consoleCommand,
  network,
  save,
  bidi,
  cursor,
  input,
  key,
  select,
  fill,
  upload,
  scroll,
  navigate,
  refresh,
  back,
  forward,
  download,
  resize,
  wait,
  dialog,
  tab,
  state,
  fork,
  detectLogin,
  ask,
  doFor((): readonly SessionCommand[] => sessionCommands),
] as const;
