// The script that a page loads. It defines <publius-analyzer>.
import { PubliusAnalyzer } from "./element/analyzer.ts";

// A page with two widgets may well load the script from two addresses.
if (!customElements.get("publius-analyzer")) customElements.define("publius-analyzer", PubliusAnalyzer);

export type { GivenCorpus } from "./state/corpus.ts";
export { PubliusAnalyzer };
