import { BidiServer } from "chromium-bidi/out/Default/gen/src/bidiMapper/BidiServer.js";
import { MapperCdpConnection } from "chromium-bidi/out/Default/gen/src/cdp/CdpConnection.js";
import type { TextChannel } from "./channels.ts";
import type { BidiMessage, BidiTransport } from "./client.ts";
import { StillbornTabs } from "./stillborn.ts";

/** Speaks BiDi to a Chromium that speaks only its DevTools protocol, by running Google's mapper in this process. */
export async function mapperTransport(channel: TextChannel): Promise<BidiTransport> {
  let toMapper: (command: never) => unknown = () => {};
  let toClient: (message: BidiMessage) => void = () => {};
  let onClose = (): void => {};
  const stillborn = new StillbornTabs();
  const devTools: MapperCdpConnection = new MapperCdpConnection({
    setOnMessage: (onText) =>
      channel.listen(
        (text) => {
          onText(text);
          stillborn.noteDevToolsMessage(text, devTools);
        },
        () => {
          onClose();
          devTools.close();
        },
      ),
    sendMessage: (text) => void channel.send(text),
    close: () => channel.close(),
  });
  await BidiServer.createAndStart(
    {
      setOnMessage: (handler) => {
        toMapper = handler;
      },
      sendMessage(message) {
        stillborn.noteBidiMessage(message as object);
        toClient(message as BidiMessage);
      },
      close: () => {},
    },
    devTools,
    await devTools.createBrowserSession(),
    "",
  );
  return {
    send: (message) => toMapper(message as never),
    listen(onMessage, onEnd) {
      toClient = onMessage;
      onClose = onEnd;
    },
    close: () => channel.close(),
  };
}
