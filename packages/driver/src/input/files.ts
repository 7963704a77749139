import { DriverError } from "../common/error.ts";
import type { Tab } from "../core/tab.ts";

/** The paths at which the browser can read these files. */
export function sendFiles(tab: Tab, files: string[]): Promise<string[]> {
  const { sendFile } = tab.context.browser.setup;
  return sendFile ? Promise.all(files.map(sendFile)) : Promise.resolve(files);
}

/** Calls a function in the page's own world with files of this disk, which get there by an input of no document. */
export async function callWithFiles<Data, Given>(
  tab: Tab,
  context: string,
  use: (files: File[], data: Data, element: Given) => unknown,
  files: string[],
  data: Data,
  element?: { sharedId: string },
): Promise<void> {
  const call = async (
    functionDeclaration: string,
    ...given: { sharedId: string }[]
  ): Promise<{ sharedId?: string }> => {
    const asked = { functionDeclaration, arguments: given, target: { context }, awaitPromise: true };
    const answer = await tab.ask((client) => client.scriptCallFunction({ ...asked, resultOwnership: "root" }));
    if (answer.type === "success") return answer.result as { sharedId?: string };
    const message = `The page did not take the files: ${answer.exceptionDetails.text}`;
    throw new DriverError("not_actionable", message, "Look for a file input instead.");
  };
  const { sharedId = "" } = await call(
    `()=>Object.assign(document.createElement("input"),{type:"file",multiple:true})`,
  );
  const paths = await sendFiles(tab, files);
  await tab.ask((client) => client.inputSetFiles({ context, element: { sharedId }, files: paths }));
  const declaration = `(input,element)=>(${use})([...input.files],${JSON.stringify(data)},element)`;
  await call(declaration, { sharedId }, ...(element ? [element] : []));
}
