export type AddressProblem = "invalid" | "local" | "placeholder" | "notDirectory" | "insecure";

const LOCAL_HOST =
  /^([^.]+|.+\.(localhost|local|internal)|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;
const EXAMPLE_HOST = /(^|\.)example(\.(com|net|org))?$/;

/** Why visitors to a public page could not load Publius from `address`. A path on the page's own site is valid. */
export function findAddressProblem(address: string): AddressProblem | undefined {
  const isPath = /^(\/(?!\/)|\.\.?\/)/.test(address);
  const url = URL.parse(address, isPath ? "https://host.invalid/" : undefined);
  if (url?.protocol === "file:") return "local";
  if (!url || !/^https?:$/.test(url.protocol)) return "invalid";
  if (LOCAL_HOST.test(url.hostname)) return "local";
  if (EXAMPLE_HOST.test(url.hostname)) return "placeholder";
  if (/[?#]|\.(html?|js|zip)\/?$/i.test(address)) return "notDirectory";
  return url.protocol === "http:" ? "insecure" : undefined;
}
