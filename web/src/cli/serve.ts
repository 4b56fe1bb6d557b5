import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import sirv from "sirv";
import { getErrorMessage } from "../protocol/error.ts";
import { createCommandError } from "./errors.ts";

const LOOPBACK = "127.0.0.1";
/** A fixed port keeps the origin, and so the page's stored studies. */
const DEFAULT_PORT = 8787;

export function createStaticHandler(directory: string): RequestListener {
  // `dev` looks each file up per request, so that a rebuilt site is served without a restart.
  const serveFile = sirv(directory, {
    dev: true,
    etag: true,
    setHeaders(response, path): void {
      response.setHeader("X-Content-Type-Options", "nosniff");
      if (path.endsWith(".txt")) response.setHeader("Content-Type", "text/plain; charset=utf-8");
    },
  });
  return (request, response) => {
    const [, path, query = ""] = /^([\w/-]*[\w-])(\?.*)?$/.exec(request.url ?? "") ?? [];
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (path && existsSync(join(directory, path, "index.html"))) {
      // sirv would serve the index without the final slash, which breaks its relative links.
      response.writeHead(301, { Location: `./${basename(path)}/${query}` }).end();
    } else {
      serveFile(request, response);
    }
  };
}

async function listenOn(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), "listening");
}

/** Serves `directory` on loopback, and returns its URL. */
export async function serveDirectory(directory: string, port?: number): Promise<string> {
  const server = createServer(createStaticHandler(directory));
  try {
    if (port === undefined) await listenOn(server, DEFAULT_PORT).catch(() => listenOn(server, 0));
    else await listenOn(server, port);
  } catch (error) {
    throw createCommandError("usage/port-unavailable", {
      port: port ?? DEFAULT_PORT,
      cause: getErrorMessage(error),
    });
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
