// A server on loopback that stands before the real one, notes its API's requests, and can hold or drop them.
import { once } from "node:events";
import { createServer, request } from "node:http";

export async function proxyFor(upstream) {
  const proxy = {
    /** Each has its path, its form's fields, and whether the browser gave it up. */
    calls: [],
    /** Requests whose path matches this lose their connection. */
    down: undefined,
    /** Keep the API's requests waiting, until the function that this gives is called. */
    hold() {
      let release;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },
    close: () => (server.close(), server.closeAllConnections()),
  };
  let held;
  const server = createServer(async (incoming, reply) => {
    const { url: path, method, headers } = incoming;
    if (proxy.down?.test(path)) return incoming.destroy();
    const body = Buffer.concat(await incoming.toArray().catch(() => []));
    if (path.startsWith("/v1/")) {
      const form = await new Response(body, { headers }).formData().catch(() => []);
      const call = { method, path, fields: Object.fromEntries([...form].filter(([name]) => name !== "photo")) };
      proxy.calls.push(call);
      reply.on("close", () => (call.cancelled = !reply.writableEnded));
      await held;
      if (call.cancelled) return;
    }
    request(upstream + path, { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => reply.destroy())
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
