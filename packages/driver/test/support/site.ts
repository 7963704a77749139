import { createServer } from "node:http";

export const KINDS = process.env.ITB_TEST_BROWSERS?.split(",") ?? ["chromium", "firefox"];

export const send =
  (body, headers = {}, status = 200) =>
  (_, response) =>
    response
      .writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store", ...headers })
      .end(body);

/** One server under two host names. `heard` has every request. */
export async function serve(pages) {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request);
    const page = pages[request.url.split("?")[0]] ?? send("Missing", {}, 404);
    (typeof page === "string" ? send(page) : page)(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}`, otherUrl: `http://localhost:${port}`, heard, close };
}
