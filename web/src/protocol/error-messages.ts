// The English of each error that the API raises in TypeScript. A key is `CODE` or `CODE/REASON`.
import { BUILT_IN_LISTS } from "../../generated/schema.ts";
import type { ValueType } from "./types.ts";

function describeType(type: ValueType, values: string[]): string {
  const descriptions: Record<ValueType, string> = {
    choice: `one of ${values.join(", ")}`,
    string: "a string",
    number: "a number, such as 5 or 0.2",
    integer: "a whole number, such as 5",
    "integer-or-all": "a number, or all",
    boolean: "true or false",
    strings: "a list of names",
    "word-list": `a list of words, or one of ${BUILT_IN_LISTS.join(", ")}`,
    pairs: 'pairs, such as u=v as a flag or [["u", "v"]] in settings',
  };
  return descriptions[type];
}

export const ERROR_MESSAGES = {
  "bad-setting/not-an-object": ({ value }: { value: string }) =>
    `The settings can't be ${value}. Use an object.`,
  "bad-setting/unknown-key": ({ setting, values }: { setting: string; values: string[] }) =>
    `There is no setting "${setting}". The settings are: ${values.join(", ")}.`,
  "bad-setting/wrong-type": (given: { setting: string; value: string; type: ValueType; values: string[] }) =>
    `The setting ${given.setting} can't be ${given.value}. Use ${describeType(given.type, given.values)}.`,

  "malformed/invalid-role": ({ name, values }: { name: string; values: string[] }) =>
    `The text “${name}” needs one of the roles ${values.join(", ")}.`,
  "malformed/invalid-label": ({ name, field }: { name: string; field: string }) =>
    `The text “${name}” needs a string as its ${field}.`,
  "malformed/invalid-text": ({ name }: { name: string }) =>
    `The text “${name}” needs a string or a Uint8Array as its text.`,
  "malformed/invalid-divisions": ({ name }: { name: string }) =>
    `The text “${name}” needs a list as its divisions, or none.`,
  "malformed/invalid-metadata": ({ name }: { name: string }) =>
    `The text “${name}” needs an object of strings or numbers as its metadata, or none.`,
  "malformed/invalid-file": ({ name }: { name: string }) =>
    `The file “${name}” needs a string as its name and a Uint8Array or a Blob as its bytes.`,
  "malformed/invalid-text-list": ({ role }: { role: string }) =>
    `${role} must be a list of objects, each with a text.`,
  "malformed/segment-text-count": ({ count }: { count: number }) =>
    `segment examines one text, and ${count} were given. Give one.`,
  "malformed/rolling-text-count": ({ count }: { count: number }) =>
    `rolling takes one questioned text, not ${count}.`,

  "missing-asset/download": ({ address, cause }: { address: string; cause: string }) =>
    `Publius could not load ${address}: ${cause}. Check the connection, the server's CORS headers and connect-src in the page's content security policy.`,
  "missing-asset/installation": ({ address }: { address: string }) =>
    `Publius could not load ${address}: the installation is incomplete. Install or build Publius again.`,
  "missing-asset/offline-file": ({ address }: { address: string }) =>
    `Publius could not load ${address}: this copy of the file is incomplete. Download it again.`,
  "worker-blocked": () =>
    "Publius could not start its worker. The page's content security policy must allow blob: and Publius's address in worker-src, and that address must be reachable and send CORS headers.",
  "wasm-blocked": ({ cause }: { cause: string }) =>
    `Publius could not start WebAssembly. It needs a browser released after March 2025, and 'wasm-unsafe-eval' in the script-src of the page's content security policy. (${cause})`,

  "worker-died": ({ cause }: { cause?: string }) =>
    `The analysis stopped (${cause || "its worker ended"}). Your texts are unharmed. Try again, with fewer texts if memory is short.`,
  fault: ({ cause }: { cause: string }) =>
    `Publius failed (${cause}). Your texts are unharmed. If they are very large, try fewer; otherwise please report this.`,
  "fault/out-of-memory": () =>
    "The analysis needs more than the 4 GB of memory that WebAssembly allows. Your texts are unharmed. Choose fewer features or a shorter n-gram in the setting units, or use fewer or shorter texts.",
  cancelled: () => "The analysis was cancelled.",
  closed: () => "The study is closed. Make a new one.",
};
