//! Progress reporting and cancellation.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Reading,
    Learning,
    Testing,
    Attributing,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Learning => "learning",
            Self::Testing => "testing",
            Self::Attributing => "attributing",
        }
    }
}

struct Listener {
    callback: Box<dyn Fn(Stage, f64) -> bool>,
    last_report: Cell<(Stage, f64)>,
}

/// A callback that receives a stage and its completed fraction, and returns whether to continue.
#[derive(Clone, Default)]
pub struct Progress(Option<Rc<Listener>>);

impl Progress {
    pub fn new(listener: impl Fn(Stage, f64) -> bool + 'static) -> Self {
        Self(Some(Rc::new(Listener {
            callback: Box::new(listener),
            last_report: Cell::new((Stage::Reading, 0.0)),
        })))
    }

    pub(crate) fn report(
        &self,
        stage: Stage,
        completed_count: usize,
        total_count: usize,
    ) -> Result<(), Error> {
        if let Some(listener) = &self.0 {
            listener.last_report.set((stage, completed_count as f64 / total_count.max(1) as f64));
        }
        self.check_cancelled()
    }

    /// Repeats the last report, so that the listener can cancel a long step.
    pub(crate) fn check_cancelled(&self) -> Result<(), Error> {
        let Some(listener) = &self.0 else { return Ok(()) };
        let (stage, fraction) = listener.last_report.get();
        if (listener.callback)(stage, fraction) { Ok(()) } else { Err(Error::Cancelled) }
    }
}
