// WebKitGTK, through the WebDriver protocol, on a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Driver } from "./browsers.ts";

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function openWebKit(path: string): Promise<Driver> {
  const port = await findFreePort();
  const home = mkdtempSync(join(tmpdir(), "publius-webkit-"));
  const env = { ...process.env, HOME: home, TMPDIR: home };
  const driver = spawn("xvfb-run", ["-a", path, `--port=${port}`], { detached: true, stdio: "ignore", env });
  const killDriver = (): void => {
    process.off("exit", killDriver);
    if (driver.exitCode === null) process.kill(-Number(driver.pid));
  };
  process.on("exit", killDriver);

  const sendCommand = async (method: string, route: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (
      let attempt = 0;
      attempt < 300 && !(await sendCommand("GET", "/status").catch(() => false));
      attempt++
    )
      await sleep(100);
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    const session = `/session/${(await sendCommand("POST", "/session", { capabilities })).sessionId}`;
    return {
      goto: (url) => sendCommand("POST", `${session}/url`, { url }),
      evaluate: (code) =>
        sendCommand("POST", `${session}/execute/async`, { script: `${code}.then(arguments[0])`, args: [] }),
      async close() {
        await sendCommand("DELETE", session).finally(killDriver);
        await once(driver, "exit");
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      },
    };
  } catch (error) {
    killDriver();
    throw error;
  }
}
