import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export interface ServeOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** The path that the folder is served under, with a slash at each end. */
  base?: string;
  /** Content types to send instead of the right ones, by file extension. */
  types?: Record<string, string>;
}

export interface StaticServer {
  url: string;
  /** Tells each page that listens to `/changes` the time of the last change. */
  announceChange(): void;
  close(): Promise<void>;
}

/** Serves a folder on this machine only, as a plain static host would: with no special headers. */
export async function serve(folder: string, options: ServeOptions = {}): Promise<StaticServer> {
  const { port = 0, base = "/", types = {} } = options;
  let lastChange = `data: ${Date.now()}\n\n`;
  const listeners = new Set<ServerResponse>();
  const server = createServer(async (request, response) => {
    if (request.url === "/changes") {
      listeners.add(response.on("close", () => listeners.delete(response)));
      response.writeHead(200, { "Content-Type": "text/event-stream" }).write(lastChange);
      return;
    }
    try {
      const address = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const path = posix.normalize(address.replaceAll("\\", "/")).replace(/\/$/, "/index.html");
      if (!path.startsWith(base)) throw new Error("outside the site");
      const body = await readFile(join(folder, path.slice(base.length)));
      response.setHeader("Content-Type", { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    announceChange: () => {
      lastChange = `data: ${Date.now()}\n\n`;
      for (const listener of listeners) listener.write(lastChange);
    },
    close: async () => {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}
