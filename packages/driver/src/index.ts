export { DriverError, type DriverErrorCode, type DriverErrorReason, ProtocolError } from "./common/error.ts";
export { ActionWaiter, Aftermath } from "./core/action-waiter.ts";
export type { Browser } from "./core/browser.ts";
export type { Emulation } from "./core/emulation.ts";
export { evaluate } from "./core/evaluate.ts";
export type { Frame } from "./core/frame.ts";
export { tabInFront } from "./core/front.ts";
export type { ClickOptions } from "./core/input-devices.ts";
export { exposeClosedRoots, exposeListeners } from "./core/inspect.ts";
export type {
  ChallengeHandler,
  Credentials,
  InterceptedRequest,
  MockResponse,
  RequestGuard,
  RequestHandler,
  RequestVerdict,
} from "./core/interception.ts";
export { endLeftover, type Leftover } from "./core/leftover.ts";
export { centerOf, findElement, findElements, type Locator } from "./core/locate.ts";
export { answers, navigate, reload, traverseHistory } from "./core/navigate.ts";
export type { PageScript } from "./core/page-script.ts";
export { type PictureOptions, takePicture } from "./core/picture.ts";
export { type PrintOptions, printToPdf } from "./core/print.ts";
export { type ScreencastFrame, screencast } from "./core/screencast.ts";
export { settle, whenAtRest } from "./core/settle.ts";
export type { Tab } from "./core/tab.ts";
export type { BrowserKind, ElementHandle, PageEvent, Point, Size, Spot } from "./core/types.ts";
export type { ContextOptions, UserContext } from "./core/user-context.ts";
export { selectOptions } from "./input/choices.ts";
export { Drag } from "./input/drag.ts";
export { dropFiles } from "./input/drop.ts";
export { type TypeOptions, typeInto } from "./input/editing.ts";
export { focus, focusedElement, inspectField } from "./input/fields.ts";
export { modifierNamed, parseChord } from "./input/keys.ts";
export { typeAtFocus } from "./input/keys-only.ts";
export { paste } from "./input/pasting.ts";
export { type MouseInput, relayMouse } from "./input/relay.ts";
export { editorText, replaceText, selectText, selectWords } from "./input/selecting.ts";
export { uploadThroughChooser, uploadTo } from "./input/upload.ts";
export { attach } from "./launch/attach.ts";
export { findBrowser, type InstalledBrowser } from "./launch/find.ts";
export { installBrowser } from "./launch/install.ts";
export { type LaunchOptions, launch } from "./launch/launch.ts";
export { connectRemote, type RemoteOptions } from "./launch/remote.ts";
export { makeScratchFolder } from "./launch/scratch.ts";
export { LEAST_VERSIONS } from "./launch/versions.ts";
export type { Cookie } from "./network/cookies.ts";
export type { EgressRules } from "./network/egress.ts";
export type { Exchange, Header } from "./network/exchange.ts";
export type { RequestEntry } from "./network/requests.ts";
export type { Field } from "./page/fields.ts";
export type { LeftOut } from "./state/left-out.ts";
export { loadState, type StorageState, saveState, withStorageOf } from "./state/storage.ts";
