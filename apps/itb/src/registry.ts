// With page-entry.ts, the only file that lists the features.
import type { Feature } from "./core/session/feature.ts";
import * as board from "./features/board/index.ts";
import * as clipboard from "./features/clipboard/index.ts";
import * as emulation from "./features/emulation/index.ts";
import * as extract from "./features/extract/index.ts";
import * as fetching from "./features/fetch/index.ts";
import * as fileTabs from "./features/file-tabs/index.ts";
import * as files from "./features/files/index.ts";
import * as flows from "./features/flows/index.ts";
import * as forms from "./features/forms/index.ts";
import * as image from "./features/image/index.ts";
import * as navigation from "./features/navigation/index.ts";
import * as network from "./features/network/index.ts";
import * as offline from "./features/offline/index.ts";
import * as person from "./features/person/index.ts";
import * as pointer from "./features/pointer/index.ts";
import * as pools from "./features/pools/index.ts";
import * as rules from "./features/rules/index.ts";
import * as scripting from "./features/scripting/index.ts";
import * as search from "./features/search/index.ts";
import * as sessions from "./features/sessions/index.ts";
import * as setup from "./features/setup/index.ts";
import * as snapshot from "./features/snapshot/index.ts";
import * as state from "./features/state/index.ts";
import * as steps from "./features/steps/index.ts";
import * as tabs from "./features/tabs/index.ts";
import * as terminal from "./features/terminal/index.ts";
import * as trace from "./features/trace/index.ts";
import * as window from "./features/window/index.ts";
import type { LocalCommand } from "./spec/command.ts";

const plain = [
  snapshot.feature,
  extract.feature,
  image.feature,
  scripting.feature,
  network.feature,
  pointer.feature,
  forms.feature,
  clipboard.feature,
  files.feature,
  navigation.feature,
  emulation.feature,
  state.feature,
  flows.feature,
  trace.feature,
  person.feature,
  rules.feature,
  window.feature,
  terminal.feature,
  fileTabs.feature,
  steps.feature,
] as const;

const paneKinds = plain.flatMap((feature) => feature.paneKinds ?? []);
const all = [...plain, tabs.featureWith(paneKinds)] as const;

export const features: readonly Feature[] = all;

/** The commands that run in a host. */
export const sessionCommands = features.flatMap((feature) => feature.commands);
export type AnySessionCommand = (typeof all)[number]["commands"][number];

/** What the features add to `start`, `parallel` and `mcp`. */
export const sessionOptions = Object.fromEntries(
  features.flatMap((feature) => Object.entries(feature.sessionOptions ?? {})),
);

/** The commands that run in the caller's process. A function, so that a host's bundle holds none of them. */
export function localCommands(): LocalCommand[] {
  return [
    ...sessions.localCommands(sessionOptions),
    ...offline.localCommands(),
    ...fetching.localCommands(),
    ...search.localCommands(),
    ...steps.localCommands(sessionOptions),
    ...flows.localCommands(sessionOptions),
    ...pools.localCommands(),
    ...window.localCommands(),
    ...board.localCommands(),
    ...setup.localCommands(),
  ];
}
