// Tests making a book in WebKit, which is Safari's engine. Its GTK build is driven by plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { assertSameFiles, commandLine, newFolder, PAGE, TIMEOUT, WIDE } from "./harness.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Asks again until the answer is truthy, and returns it. */
async function until(ask) {
  for (const began = Date.now(); Date.now() - began < TIMEOUT; await setTimeout(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`this never held: ${ask}`);
}

/** Starts WebKit on a display of its own, and returns a function that sends it a command. It ends with the test. */
async function startWebKit(context) {
  const port = await freePort();
  const home = newFolder();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    // The driver leads a process group, so that its display and its browser can be ended with it.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, LANG: "en_GB.UTF-8" },
  });
  await once(driver, "spawn");
  context.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const reply = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await reply.json();
    assert.ok(reply.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await until(() => send("/status").catch(() => assert.equal(driver.exitCode, null, "the driver has ended")));
  const options = {
    binary: process.env.WEBKIT,
    args: ["--automation", `--geometry=${WIDE.width}x${WIDE.height}`],
  };
  const { sessionId } = await send("/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  return (path, body = {}) => send(`/session/${sessionId}/${path}`, body);
}

test("WebKit makes the book of 100 puzzles, with clues page by page, and keeps an edit", async (context) => {
  const send = await startWebKit(context);
  const run = (script, ...args) => send("execute/sync", { script: `return (${script})(...arguments)`, args });
  const waitFor = (selector) => until(() => run((it) => document.querySelector(it), selector));
  const act = async (selector, action, body) =>
    send(`element/${Object.values(await waitFor(selector))[0]}/${action}`, body);

  await send("url", { url: `${PAGE}#count=100&paper=a4&lang=en&seed=1` });
  await until(() => run(() => document.querySelector(".spread img")?.naturalWidth > 0));
  await act("#per-page option[value='4']", "click");
  await act("#tab-clues", "click");
  await act("#clues", "value", { text: "44..26" });
  // A download would open a dialog, so the file is caught inside the page.
  await run(() => {
    const addressOf = URL.createObjectURL;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      if (blob.type === "application/pdf") (window.reader = new FileReader()).readAsDataURL(blob);
      return addressOf(blob);
    };
  });
  await act(".button.main", "click");
  const pdf = await until(() => run(() => window.reader?.result?.split(",")[1]));
  const line = "sudokubook make --count 100 --clues 44..26 --per-page 4 --seed 1";
  assertSameFiles({ "sudoku.pdf": Buffer.from(pdf, "base64") }, await commandLine(line));

  const before = await run(() => document.querySelector(".preview").dataset.book);
  await act(".puzzle", "click");
  await act("#edit-remove", "click");
  await waitFor(`.preview[aria-busy=false]:not([data-book="${before}"])`);
  await send("refresh");
  await waitFor(".preview[aria-busy=false] .spread img");
  assert.match(await run(() => document.querySelector(".summary").textContent), /^99 puzzles/);
});
