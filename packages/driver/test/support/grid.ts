import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { WebSocket, WebSocketServer } from "ws";

const STANDARD =
  /:|^(browserName|browserVersion|platformName|acceptInsecureCerts|pageLoadStrategy|proxy|timeouts|unhandledPromptBehavior|webSocketUrl)$/;

function faultIn({ alwaysMatch = {}, firstMatch = [{}] }) {
  const keys = firstMatch.flatMap(Object.keys);
  const illegal = [...Object.keys(alwaysMatch), ...keys].find((key) => !STANDARD.test(key));
  const twice = keys.find((key) => key in alwaysMatch);
  return (illegal && `Illegal key ${illegal}`) || (twice && `Overlapping key ${twice}`);
}

/**
 * chromedriver behind what Selenium Grid 4 adds to it: a login, a charset that JSON must name, checked capabilities,
 * a socket's address that leads elsewhere, and sessions that are dropped in silence.
 */
export async function startGrid({ login, socketOrigin, env }) {
  const driver = spawn("chromedriver", ["--port=0"], { detached: true, env: { ...process.env, ...env } });
  const inner = await new Promise((resolve, reject) =>
    driver.on("error", reject).stdout.on("data", (text) => {
      const port = /successfully on port (\d+)/.exec(text)?.[1];
      if (port) resolve(`127.0.0.1:${port}`);
    }),
  );
  const grid = { url: "", requested: [], messages: [], queries: [], dropped: false, close() {} };
  const server = createServer(async (request, response) => {
    const answer = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ value }));
    const [path, query] = request.url.split("?");
    const body = await new Response(request).text();
    grid.queries.push(query);
    if (request.headers.authorization !== `Basic ${btoa(login)}`)
      return answer(401, { error: "unknown error", message: "Who?" });
    if (body && !/^application\/json; ?charset=utf-8$/i.test(request.headers["content-type"]))
      return answer(500, {
        error: "unknown error",
        message: "Content-Type header does not indicate utf-8 encoded json",
      });
    if (grid.dropped && request.method !== "DELETE")
      return answer(404, { error: "invalid session id", message: "Gone" });
    if (path === "/session") {
      grid.requested.push(JSON.parse(body).capabilities);
      const message = faultIn(grid.requested.at(-1));
      if (message) return answer(400, { error: "invalid argument", message });
    }
    const onward = await fetch(`http://${inner}${path}`, { method: request.method, body: body || undefined });
    const { value } = await onward.json();
    if (value?.capabilities) value.capabilities.webSocketUrl = `${socketOrigin}/session/${value.sessionId}/se/bidi`;
    answer(onward.status, value);
  });
  const verifyClient = ({ req }) => req.headers.authorization === `Basic ${btoa(login)}`;
  new WebSocketServer({ server, verifyClient }).on("connection", (socket, request) => {
    const onward = new WebSocket(`ws://${inner}${request.url.replace(/\/se\/bidi.*/, "")}`).on("error", () => {});
    const opened = new Promise((resolve) => onward.on("open", resolve));
    onward.on("message", (data) => grid.dropped || socket.send(String(data)));
    socket.on("close", () => onward.terminate());
    socket.on("message", (data) => {
      grid.messages.push(JSON.parse(data).method);
      opened.then(() => grid.dropped || onward.send(String(data)));
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  grid.url = `http://${login}@127.0.0.1:${server.address().port}`;
  grid.close = () => {
    server.close().closeAllConnections();
    process.kill(-driver.pid, "SIGKILL");
  };
  return grid;
}
