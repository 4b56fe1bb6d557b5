//! The engine: one [`publius::Study`] behind a class.
//!
//! Invalid input is thrown as an `Error` with a `code`. Anything else that is thrown is a fault, after which the
//! module must be instantiated again.

mod pool;

use std::cell::Cell;
use std::sync::Arc;

use js_sys::{Date, Function};
use publius::input::{Division, Label};
use publius::report::*;
use publius::settings::{AllSettings, export_schema, parse_positive_integer};
use publius::{Progress, Study};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::*;

/// The minimum time between two calls of a progress listener.
const PROGRESS_INTERVAL_MS: f64 = 40.0;

#[wasm_bindgen(typescript_custom_section)]
const SETTINGS_IMPORT: &str = r#"import type { Settings } from "./schema.js";"#;

/// Called only by the build, which writes the result to `schema.ts` and `limits.ts`.
#[wasm_bindgen(js_name = getSchema)]
pub fn get_schema() -> JsResult<JsValue> {
    serialize(&export_schema())
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    study: Study,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// If `listener` returns false, the running call throws `cancelled`.
    #[wasm_bindgen(js_name = onProgress)]
    pub fn on_progress(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(stage: Stage, done: number) => boolean")] listener: Function,
    ) {
        let last_call_ms = Cell::new(f64::NEG_INFINITY);
        self.study.on_progress(Progress::new(move |stage, done| {
            let now_ms = Date::now();
            if (now_ms - last_call_ms.get()).abs() < PROGRESS_INTERVAL_MS {
                return true;
            }
            last_call_ms.set(now_ms);
            let result = listener.call2(&JsValue::NULL, &stage.name().into(), &done.into());
            result.is_ok_and(|should_continue| should_continue.as_bool() != Some(false))
        }));
    }

    /// Adds a text, or replaces the one with its id.
    pub fn put(&mut self, label: Ts<Label>, utf8: Vec<u8>, divisions: Vec<Ts<Division>>) -> JsResult<()> {
        let label = parse_label(label)?;
        let (id, divisions) =
            (label.id.clone(), divisions.into_iter().map(parse_label).collect::<JsResult<_>>()?);
        self.study
            .put_utf8(label, utf8)
            .and_then(|()| self.study.set_divisions(&id, divisions))
            .map_err(convert_error)
    }

    /// Changes a text's author, title, role or work, without tokenising it again.
    pub fn relabel(&mut self, label: Ts<Label>) -> JsResult<()> {
        self.study.relabel(parse_label(label)?).map_err(convert_error)
    }

    pub fn remove(&mut self, id: &str) {
        self.study.remove(id);
    }

    /// Replaces all the settings.
    pub fn configure(&mut self, settings: Ts<AllSettings>) -> JsResult<()> {
        self.study.configure(parse_options(settings)?).map_err(convert_error)
    }

    /// After a call throws `needs-lexicon`, load `parameters.lexicon` and repeat the call.
    #[wasm_bindgen(js_name = loadLexicon)]
    pub fn load_lexicon(&mut self, name: &str, text: &str) -> JsResult<()> {
        self.study.load_lexicon(name, text).map_err(convert_error)
    }

    /// Supplies the lexicon named `stems`, which is the function of that module.
    #[wasm_bindgen(js_name = loadStemmer)]
    pub fn load_stemmer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(algorithm: string, word: string) => string")] stem: Function,
    ) {
        self.study.load_stemmer(Arc::new(move |algorithm, word| {
            let result =
                serialize(&algorithm).and_then(|name| stem.call2(&JsValue::NULL, &name, &word.into()));
            result.unwrap_or_else(|error| wasm_bindgen::throw_val(error)).as_string().unwrap_throw()
        }));
    }

    pub fn inspect(&mut self, tokens: bool) -> JsResult<Ts<Inspection>> {
        convert_result(self.study.inspect(tokens))
    }

    pub fn parts(&mut self) -> JsResult<Vec<Ts<Part>>> {
        convert_list(self.study.parts())
    }

    pub fn attribute(&mut self) -> JsResult<Ts<Report>> {
        convert_result(self.study.attribute())
    }

    pub fn evaluate(&mut self) -> JsResult<Ts<Report>> {
        convert_result(self.study.evaluate())
    }

    /// `id` is one questioned file.
    pub fn rolling(&mut self, id: &str, windows: Ts<Windows>) -> JsResult<Ts<RollingReport>> {
        convert_result(self.study.rolling(id, &parse_options(windows)?))
    }

    /// Here and below, `id` is that of a `TextResult` from `attribute`: a file, or a work.
    pub fn mixture(&mut self, id: &str) -> JsResult<Option<Ts<MixtureFigure>>> {
        self.study.mixture(id).map_err(convert_error)?.map(convert_value).transpose()
    }

    #[wasm_bindgen(js_name = sideBySide)]
    pub fn side_by_side(&mut self) -> JsResult<Vec<Ts<SideBySide>>> {
        convert_list(self.study.side_by_side())
    }

    /// The authors default to the first two candidates.
    pub fn explain(
        &mut self,
        id: &str,
        first: Option<String>,
        second: Option<String>,
    ) -> JsResult<Ts<Explanation>> {
        convert_result(self.study.explain(id, first.as_deref(), second.as_deref()))
    }

    pub fn concordance(&mut self, feature: &str, author: &str) -> JsResult<Ts<Concordance>> {
        convert_result(self.study.concordance(feature, author))
    }

    #[wasm_bindgen(js_name = trackRecord)]
    pub fn track_record(&mut self) -> JsResult<Ts<TrackRecord>> {
        convert_result(self.study.track_record())
    }

    #[wasm_bindgen(js_name = compareMethods)]
    pub fn compare_methods(&mut self) -> JsResult<Vec<Ts<MethodRecord>>> {
        convert_list(self.study.compare_methods())
    }

    pub fn robustness(&mut self, id: &str) -> JsResult<Ts<Robustness>> {
        convert_result(self.study.robustness(id))
    }

    pub fn map(&mut self) -> JsResult<Ts<TextMap>> {
        convert_result(self.study.map())
    }

    pub fn cluster(&mut self, query: Ts<ClusterQuery>) -> JsResult<Ts<Clustering>> {
        convert_result(self.study.cluster(&parse_options(query)?))
    }

    pub fn project(&mut self, query: Ts<ProjectionQuery>) -> JsResult<Ts<Projection>> {
        convert_result(self.study.project(&parse_options(query)?))
    }

    pub fn contrast(&mut self, query: Ts<ContrastQuery>) -> JsResult<Ts<Contrast>> {
        convert_result(self.study.contrast(&parse_options(query)?))
    }

    pub fn segment(&mut self, id: &str) -> JsResult<Ts<Segmentation>> {
        convert_result(self.study.segment(id))
    }

    pub fn distinguish(
        &mut self,
        ids: Vec<String>,
        query: Ts<ExplorationQuery>,
    ) -> JsResult<Ts<Distinction>> {
        convert_result(self.study.distinguish(&ids, &parse_options(query)?))
    }

    pub fn occurrences(&mut self, feature: &str, ids: Vec<String>) -> JsResult<Ts<Occurrences>> {
        convert_result(self.study.occurrences(feature, &ids))
    }

    #[wasm_bindgen(js_name = commonWords)]
    pub fn common_words(&mut self, count: f64) -> JsResult<Vec<Ts<CommonWords>>> {
        convert_list(parse_positive_integer("count", count).and_then(|count| self.study.common_words(count)))
    }

    #[wasm_bindgen(js_name = wordTable)]
    pub fn word_table(&mut self, passage: &str) -> JsResult<Ts<WordTable>> {
        convert_result(self.study.word_table(passage))
    }

    /// Units by texts, in percent, as in stylo's `table_with_frequencies.txt`.
    #[wasm_bindgen(js_name = frequencyTable)]
    pub fn frequency_table(&mut self) -> JsResult<Ts<NumberTable>> {
        convert_table(self.study.frequency_table())
    }

    /// Texts by texts.
    #[wasm_bindgen(js_name = distanceTable)]
    pub fn distance_table(&mut self) -> JsResult<Ts<NumberTable>> {
        convert_table(self.study.distance_table())
    }
}
