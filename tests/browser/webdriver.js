// Firefox and WebKit, which Playwright cannot drive in their stock builds, over plain WebDriver.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { findProgram } from "./site.js";

export const ENGINES = {
  Firefox: {
    needs: ["geckodriver"],
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: {
      "moz:firefoxOptions": { binary: findProgram("firefox-esr", "firefox"), args: ["-headless"] },
    },
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

/** Opens `url`, and returns what the async function `script` gives there for `argument`. */
export async function evaluateIn({ command, capabilities }, url, script, argument) {
  const port = await freePort();
  const [program, ...options] = command(String(port));
  const driver = spawn(program, options, { stdio: "ignore", detached: true });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (
      let tries = 0;
      tries < 300 && !(await call("status", undefined, "GET").catch(() => {}));
      tries++
    ) {
      await new Promise((resume) => setTimeout(resume, 100));
    }
    const alwaysMatch = { ...capabilities, timeouts: { script: 90_000 } };
    const { sessionId } = await call("session", { capabilities: { alwaysMatch } });
    await call(`session/${sessionId}/url`, { url });
    const result = await call(`session/${sessionId}/execute/sync`, {
      script: `return (${script})(arguments[0])`,
      args: [argument],
    });
    await call(`session/${sessionId}`, undefined, "DELETE");
    return result;
  } finally {
    process.kill(-driver.pid);
  }
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
