import { ERROR_MESSAGES } from "./error-messages.ts";

export type ErrorParameters = Record<string, string | number | string[]>;

/** A failure with an English `message`, and a stable `code` and `parameters` for programs. */
export class PubliusError extends Error {
  override readonly name = "PubliusError";
  readonly code: string;
  /** The values in `message`. Where several messages share a code, `reason` tells them apart. */
  readonly parameters: ErrorParameters;

  constructor(code: string, message: string, parameters: ErrorParameters = {}) {
    super(message);
    this.code = code;
    this.parameters = parameters;
  }
}

/** The code of a failure that the input did not cause. It leaves the engine unusable. */
export const FAULT = "fault";
export const WORKER_DIED = "worker-died";

type ErrorFactory<Messages extends Record<string, (parameters: never) => string>> = <
  Key extends keyof Messages & string,
>(
  key: Key,
  ...parameters: Parameters<Messages[Key]>
) => PubliusError;

/** `messages` maps `CODE` or `CODE/REASON` to a function from the error's parameters to its message. */
export function createErrorFactory<Messages extends Record<string, (parameters: never) => string>>(
  messages: Messages,
): ErrorFactory<Messages> {
  return (key, ...parameters) => {
    const [code, reason] = key.split("/");
    const message: string = Reflect.apply(messages[key], undefined, parameters);
    return new PubliusError(code, message, Object.assign(reason ? { reason } : {}, ...parameters));
  };
}

export const createError = createErrorFactory(ERROR_MESSAGES);

export function getErrorMessage(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Restores an error from WebAssembly or from `serializeError`. Anything without a Publius code is a fault. */
export function toPubliusError(thrown: unknown): PubliusError {
  if (thrown instanceof PubliusError) return thrown;
  const { code, message = "", parameters }: Partial<PubliusError> = Object(thrown);
  // Node's own errors have upper-case codes.
  if (typeof code === "string" && /^[a-z-]+$/.test(code)) return new PubliusError(code, message, parameters);
  return createError(FAULT, { cause: getErrorMessage(thrown) });
}

/** A plain object for `postMessage`, as the structured clone of an `Error` drops its own properties. */
export function serializeError(thrown: unknown): Pick<PubliusError, "code" | "message" | "parameters"> {
  const { code, message, parameters } = toPubliusError(thrown);
  return { code, message, parameters };
}
