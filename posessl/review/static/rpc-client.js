// Remote procedure calls to the handlers in handlers.py. Arguments and replies use Python's snake_case keys.

const DEFAULT_TIMEOUT_MS = 600_000;
const TIMEOUT_MS_BY_HANDLER = { poll_status: 4000, save_frame: 8000 };

/** The server received the request and rejected it. Any other error means that the server was unreachable. */
export class ServerError extends Error {}

/** Wrap Gradio's `server` object in a function `callServer(handlerName, parameters)` that throws on failure. */
export function createRpcClient(server) {
  return async function callServer(handlerName, parameters = {}) {
    const timeout = Promise.withResolvers();
    const timer = setTimeout(timeout.resolve, TIMEOUT_MS_BY_HANDLER[handlerName] ?? DEFAULT_TIMEOUT_MS);
    const request = server[handlerName](parameters).catch(() => null);
    const reply = await Promise.race([request, timeout.promise]);
    clearTimeout(timer);
    if (!reply) throw new Error("The server does not answer.");
    if (reply.error) throw new ServerError(reply.error);
    return reply;
  };
}
