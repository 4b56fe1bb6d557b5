//! The module `read`: layouts, zips, plain UTF-8 text and saved studies.

use crate::read_interop::{parse_argument, to_js_error, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Reader(publius_read::Reader);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ListedFile[]")] files: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: JsValue,
    ) -> Result<Reader, JsValue> {
        publius_read::Reader::new(parse_argument("files", files)?, parse_argument("options", options)?)
            .map(Reader)
            .map_err(to_js_error)
    }

    #[wasm_bindgen(js_name = nextStep, unchecked_return_type = "ReadStep")]
    pub fn next_step(&mut self) -> Result<JsValue, JsValue> {
        to_value(&self.0.next_step().map_err(to_js_error)?)
    }

    #[wasm_bindgen(js_name = supplyBytes)]
    pub fn supply_bytes(&mut self, bytes: Vec<u8>) -> Result<(), JsValue> {
        self.0.supply_bytes(bytes).map_err(to_js_error)
    }

    #[wasm_bindgen(js_name = reportLoadError)]
    pub fn report_load_error(&mut self, cause: String) -> Result<(), JsValue> {
        self.0.report_load_error(cause).map_err(to_js_error)
    }

    #[wasm_bindgen(js_name = supplyParsed)]
    pub fn supply_parsed(&mut self, response: js_sys::Object) -> Result<(), JsValue> {
        self.0.supply_parsed(parse_argument("response", response.into())?).map_err(to_js_error)
    }

    #[wasm_bindgen(js_name = supplyPdf)]
    pub fn supply_pdf(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PdfOutcome")] outcome: JsValue,
    ) -> Result<(), JsValue> {
        self.0.supply_pdf(parse_argument("PDF", outcome)?).map_err(to_js_error)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct StudyWriter(publius_read::StudyWriter);

#[wasm_bindgen]
impl StudyWriter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> StudyWriter {
        StudyWriter::default()
    }

    #[wasm_bindgen(js_name = addText)]
    pub fn add_text(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Role")] role: JsValue,
        #[wasm_bindgen(unchecked_param_type = "TextLabel")] label: JsValue,
        utf8: &[u8],
    ) -> Result<(), JsValue> {
        self.0
            .add_text(parse_argument("role", role)?, parse_argument("text", label)?, utf8)
            .map_err(to_js_error)
    }

    /// `settings` and `explore` are JSON.
    pub fn finish(
        &mut self,
        settings: Option<String>,
        xml_skip: Option<Vec<String>>,
        explore: Option<String>,
    ) -> Result<Vec<u8>, JsValue> {
        std::mem::take(&mut self.0).finish(settings, xml_skip, explore).map_err(to_js_error)
    }
}

#[wasm_bindgen(js_name = defaultXmlSkip)]
pub fn default_xml_skip() -> Vec<String> {
    publius_read::DEFAULT_XML_SKIP.map(String::from).to_vec()
}
