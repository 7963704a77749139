import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { world } from "./support.ts";

const w = world({ browser: "chromium" });

/** A proxy that forwards nothing: it stands in for the publisher's hosts itself, with a certificate of its own. */
async function publisher(answer) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(w.itb.folder, name));
  const names = "subjectAltName=DNS:*.github.io,DNS:googlechromelabs.github.io,DNS:storage.googleapis.com";
  const request = ["req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test", "-addext", names];
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const secure = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, answer);
  const proxy = createServer().on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    secure.emit("connection", socket);
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const variables = ["https_proxy", "npm_config_https_proxy"].map((name) => [name, address]);
  const exceptions = ["no_proxy", "npm_config_no_proxy", "NO_PROXY", "NPM_CONFIG_NO_PROXY"].map((name) => [name, ""]);
  return { ...Object.fromEntries([...variables, ...exceptions]), NODE_EXTRA_CA_CERTS: cert };
}

test("install downloads a browser that runs, and else says what to install", async () => {
  const present = await w.itb.ok("install");
  expect(present.installed).toBe(false);
  const program = [strToU8(`#!/bin/sh\nexec "${present.executable}" "$@"\n`), { os: 3, attrs: 0o100755 << 16 }];
  let archive = Buffer.from("No archive");
  const env = await publisher(({ url }, response) => {
    const body = url.endsWith(".zip") ? archive : JSON.stringify({ channels: { Stable: { version: "150.0.1.2" } } });
    response.writeHead(200, { "content-length": body.length }).end(body);
  });

  const failed = await w.itb.raw(["install", "--download", "--json"], { env });
  expect(JSON.parse(failed.stdout)).toMatchObject({ code: "no_browser", hint: expect.stringContaining("apt-get") });

  archive = Buffer.from(zipSync({ "chrome-linux64/chrome": program }));
  const { stdout, stderr } = await w.itb.raw(["install", "--download"], { env });
  expect(stdout, stderr).toMatch(/^\{.*"installed":true\}\n$/);
  const { executable } = JSON.parse(stdout);
  expect(executable).toContain(w.itb.env.ITB_HOME);
  expect((await w.itb.ok("doctor", "--executable", executable)).user_agent).toContain("Chrome");
  await w.itb.expectNothingLeft();
});
