import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, type Socket, Server as SocketServer } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { messageOf, SenttwiError } from "../errors.js";
import type { App } from "./app.js";

export interface Listening {
  readonly url: string;
  /** Takes no new connection, and resolves once open requests are answered, or are cut off after the given time. */
  stop(graceMilliseconds: number): Promise<void>;
}

interface Connection {
  /** The bytes that had come in when the last answer had gone out. With any more, a request is open. */
  answeredBytes: number;
  response?: ServerResponse;
}

const listenFaults = new Map([
  ["EADDRINUSE", "the port is in use.\nChoose another with --port, or any free one with --port 0."],
  ["EACCES", "this user may not open the port.\nChoose one from 1024 up with --port."],
  ["EADDRNOTAVAIL", "that is not an address of this machine.\nChoose another with --host."],
]);

/** Node's own defaults let a client hold a connection for five minutes, and are checked twice a minute. */
const timeouts = { headersTimeout: 15_000, requestTimeout: 120_000, connectionsCheckingInterval: 1000 };
/** An answer stays in memory until it is read, so a client that reads nothing for this long is cut off. */
const unreadMilliseconds = 30_000;

export async function listen(app: App, host: string, port: number): Promise<Listening> {
  const respond = getRequestListener(app.fetch);
  const connections = new Map<Socket, Connection>();
  const server = createServer(timeouts, (request, response) => {
    const { socket } = request;
    const connection = connections.get(socket) as Connection;
    connection.response = response;
    if (!server.listening) response.shouldKeepAlive = false;
    response.on("finish", () => {
      if (connection.response !== response) return;
      connection.response = undefined;
      connection.answeredBytes = socket.bytesRead;
      if (!server.listening) socket.destroySoon();
    });
    void respond(request, response).then(() => {
      if (response.writableEnded && !response.writableFinished) response.setTimeout(unreadMilliseconds);
    });
  });
  server.on("connection", (socket) => {
    connections.set(socket, { answeredBytes: 0 });
    socket.on("close", () => connections.delete(socket));
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const cause = listenFaults.get((error as NodeJS.ErrnoException).code ?? "") ?? messageOf(error);
    throw new SenttwiError(`Cannot listen on ${host}, port ${port}: ${cause}`);
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async stop(graceMilliseconds) {
      // The HTTP server's own close() would cut off an answer that a slow client is still reading.
      const closed = once(SocketServer.prototype.close.call(server), "close");
      for (const [socket, { answeredBytes, response }] of connections) {
        if (response) response.shouldKeepAlive = false;
        else if (socket.bytesRead === answeredBytes) socket.destroy();
      }
      const deadline = setTimeout(() => server.closeAllConnections(), graceMilliseconds);
      await closed;
      clearTimeout(deadline);
    },
  };
}
