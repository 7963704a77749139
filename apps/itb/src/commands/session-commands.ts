import type { SessionCommand } from "../declaration/command.ts";
import { ask } from "./ask.ts";
import { bidi } from "./bidi.ts";
import { cursor } from "./cursor.ts";
import { detectLogin } from "./detect-login.ts";
import { dialog } from "./dialog.ts";
import { doFor } from "./do.ts";
import { download } from "./download.ts";
import { evalCommand } from "./eval.ts";
import { fill } from "./fill.ts";
import { find } from "./find.ts";
import { fork } from "./fork.ts";
import { back, forward } from "./history.ts";
import { image } from "./image.ts";
import { input } from "./input.ts";
import { key } from "./key.ts";
import { consoleCommand, network } from "./logs.ts";
import { navigate } from "./navigate.ts";
import { query } from "./query.ts";
import { read } from "./read.ts";
import { refresh } from "./refresh.ts";
import { resize } from "./resize.ts";
import { save } from "./save.ts";
import { screenshot } from "./screenshot.ts";
import { scroll } from "./scroll.ts";
import { select } from "./select.ts";
import { state } from "./state.ts";
import { tab } from "./tab.ts";
import { upload } from "./upload.ts";
import { wait } from "./wait.ts";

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
