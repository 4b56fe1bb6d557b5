// Message ports, on a page and in Node.

/** In Node, `onmessage` would load the HTTP client, for its `MessageEvent`. That takes a tenth of a second. */
export function listenToPort<Message>(port: MessagePort, listener: (message: Message) => void): void {
  if ("on" in port && typeof port.on === "function") port.on("message", listener);
  else port.onmessage = ({ data }): void => listener(data);
}

export function listTransferables(values: unknown[]): Transferable[] {
  return values.flatMap((value) => (value instanceof Uint8Array ? [value.buffer] : []));
}

/** Lets the messages that have arrived be handled. A timer would wait for longer. */
export function yieldToEventLoop(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    listenToPort(port1, () => resolve(port1.close()));
    port2.postMessage(null);
  });
}
