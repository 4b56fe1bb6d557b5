// Chooses between the two builds of the engine. See scripts/build/starter.ts.
import { hasStarterEngine } from "#platform";

export const FULL_ENGINE = "engine.wasm";
/** A smaller download, which traps on any call beyond a verdict and its evidence under the default method. */
export const STARTER_ENGINE = "engine-starter.wasm";

let isFullEngineRequired = false;

/** The asset that a new worker instantiates when it asks for `FULL_ENGINE`. */
export function selectEngineAsset(): string {
  return hasStarterEngine() && !isFullEngineRequired ? STARTER_ENGINE : FULL_ENGINE;
}

/** Makes every later worker of this page load the full engine. */
export function requireFullEngine(): void {
  isFullEngineRequired = true;
}
