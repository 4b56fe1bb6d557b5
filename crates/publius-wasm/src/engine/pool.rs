//! The steps of the worker pool. `publius::Study` documents each.

use publius::{ScoredItem, Workload};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Engine;
use crate::convert::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = countAvailableBytes)]
    pub fn count_available_bytes(&self) -> usize {
        self.study.count_available_bytes()
    }

    #[wasm_bindgen(js_name = leaseTexts)]
    pub fn lease_texts(&mut self, max_bytes: usize) -> Option<Vec<u8>> {
        self.study.lease_texts(max_bytes)
    }

    #[wasm_bindgen(js_name = tokenizeBatch)]
    pub fn tokenize_batch(&mut self, batch: &[u8]) -> Vec<u8> {
        self.study.tokenize_batch(batch)
    }

    #[wasm_bindgen(js_name = importTokens)]
    pub fn import_tokens(&mut self, batch: &[u8]) {
        self.study.import_tokens(batch);
    }

    #[wasm_bindgen(js_name = tokenizeAvailable)]
    pub fn tokenize_available(&mut self, max_bytes: usize) -> JsResult<()> {
        self.study.tokenize_available(max_bytes).map_err(convert_error)
    }

    #[wasm_bindgen(js_name = listPending)]
    pub fn list_pending(&mut self, workload: Ts<Workload>) -> JsResult<Vec<u32>> {
        self.study.list_pending(parse_options(workload)?).map_err(convert_error)
    }

    /// Scores `items`, and keeps the results for the query.
    #[wasm_bindgen(js_name = scoreItems)]
    pub fn score_items(&mut self, workload: Ts<Workload>, items: &[u32]) -> JsResult<()> {
        let workload = parse_options(workload)?;
        let scored = self.study.score_items(workload, items);
        scored.and_then(|scored| self.study.import_scores(workload, scored)).map_err(convert_error)
    }

    /// Scores `items`, for `importScores` in the engine of which this is a copy.
    #[wasm_bindgen(js_name = exportScores)]
    pub fn export_scores(&mut self, workload: Ts<Workload>, items: &[u32]) -> JsResult<Vec<Ts<ScoredItem>>> {
        convert_list(self.study.score_items(parse_options(workload)?, items))
    }

    #[wasm_bindgen(js_name = importScores)]
    pub fn import_scores(&mut self, workload: Ts<Workload>, scored: Vec<Ts<ScoredItem>>) -> JsResult<()> {
        let scored = scored.into_iter().map(parse_options).collect::<JsResult<_>>()?;
        self.study.import_scores(parse_options(workload)?, scored).map_err(convert_error)
    }
}
