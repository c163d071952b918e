import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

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
  gzip?: boolean;
}

export interface StaticServer {
  url: string;
  close(): Promise<void>;
}

/** Serves a folder on this machine only, as a plain static host would: with no special headers. */
export async function serve(folder: string, options: ServeOptions = {}): Promise<StaticServer> {
  const { port = 0, base = "/", types = {}, gzip = false } = options;
  const server = createServer(async (request, response) => {
    try {
      const address = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const path = posix.normalize(address.replaceAll("\\", "/")).replace(/\/$/, "/index.html");
      if (!path.startsWith(base)) throw new Error("outside the site");
      const body = await readFile(join(folder, path.slice(base.length)));
      response.setHeader("Content-Type", { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream");
      if (gzip) response.setHeader("Content-Encoding", "gzip");
      response.end(gzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: async () => {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}
