import { setFlagsFromString } from "node:v8";

const BUDGET_FLAG = "--wasm-tiering-budget";
/** Roughly the bytes of code that a function executes before V8 optimises it. V8's default is 13,000,000. */
const TIERING_BUDGET = 30_000_000;

/**
 * In a short run, optimising lukewarm WebAssembly functions costs more processor time than it saves.
 * A budget given to `node` itself wins, which tests/bench/tiering.ts relies on.
 */
export function raiseTieringBudget(): void {
  if (process.execArgv.some((argument) => argument.startsWith(BUDGET_FLAG))) return;
  setFlagsFromString(`${BUDGET_FLAG}=${TIERING_BUDGET}`);
}
