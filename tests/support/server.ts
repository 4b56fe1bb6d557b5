import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createStaticHandler } from "../../web/src/cli/serve.ts";

export interface StaticServer {
  /** Ends with a slash. Each server is a distinct origin. */
  url: string;
  /** Every request so far, as `METHOD /path?query`. */
  requests: string[];
  close(): void;
}

/** Listens on loopback. `directories` maps URL prefixes, such as `/` or `/tools/publius/`, to directories. */
export async function startStaticServer(
  directories: Record<string, string>,
  headers: Record<string, string> = {},
): Promise<StaticServer> {
  const requests: string[] = [];
  const prefixes = Object.keys(directories).sort((a, b) => b.length - a.length);
  const server = createServer((request, response) => {
    const { method, url = "/" } = request;
    requests.push(`${method} ${url}`);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const prefix = prefixes.find((prefix) => url.startsWith(prefix));
    if (!prefix) return void response.writeHead(404).end();
    request.url = url.slice(prefix.length - 1);
    createStaticHandler(directories[prefix])(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
