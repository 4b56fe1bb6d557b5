//! A fitted model with its calibrator and Savoy's mixture.

use std::sync::{Arc, OnceLock};

use super::beta_mixture::BetaMixture;
use super::likelihood_ratio::{Calibrator, FeatureExtractor};
use super::{CalibrationInputs, LikelihoodRatios};
use crate::Error;
use crate::corpus::Corpus;
use crate::models::{ExplainRequest, FeatureAttribution, FitContext, Model, fit_model};
use crate::settings::{Method, ModelSettings};
use crate::validation::{CrossValidator, ScoringContext};

pub(crate) struct CalibratedModel {
    pub settings: ModelSettings,
    pub validator: CrossValidator,
    calibrator: Calibrator,
    mixture: OnceLock<Option<BetaMixture>>,
}

impl CalibratedModel {
    pub fn fit(context: FitContext) -> Result<Self, Error> {
        Ok(CalibratedModel {
            settings: context.settings.clone(),
            validator: CrossValidator::new(Arc::clone(context.corpus), fit_model(context)?),
            calibrator: Calibrator::new(context.settings.clone()),
            mixture: OnceLock::new(),
        })
    }

    pub fn corpus(&self) -> &Corpus {
        &self.validator.corpus
    }

    pub fn scorer(&self) -> &dyn Model {
        &*self.validator.model
    }

    pub fn create_extractor<'a, 'b: 'a>(
        &'a self,
        inputs: CalibrationInputs<'a>,
        context: &mut ScoringContext<'b>,
    ) -> Result<FeatureExtractor<'a>, Error> {
        self.calibrator.create_extractor(&self.validator, inputs, context)
    }

    /// The likelihood ratios that a report shows. They also rank the candidates.
    pub fn predict(
        &self,
        inputs: CalibrationInputs,
        context: &mut ScoringContext,
    ) -> Result<LikelihoodRatios, Error> {
        self.create_extractor(inputs, context)?.predict()
    }

    /// Explains what [`Self::predict`] gives for `inputs`, which hold the same text as `request`.
    pub fn explain(
        &self,
        inputs: CalibrationInputs,
        request: &ExplainRequest,
        context: &mut ScoringContext,
    ) -> Result<FeatureAttribution, Error> {
        let attribution = self.scorer().explain_score(request, context.vocabulary, context.scratch)?;
        let extractor = self.create_extractor(inputs, context)?;
        if extractor.compares_ngrams() {
            extractor.explain_ratio(request, attribution)
        } else {
            Ok(attribution)
        }
    }

    /// The best `count` candidates, as [`Self::predict`] ranks them.
    pub fn rank_candidates(
        &self,
        inputs: CalibrationInputs,
        count: usize,
        context: &mut ScoringContext,
    ) -> Result<Vec<usize>, Error> {
        if self.settings.method == Method::Recommended {
            return Ok(self.predict(inputs, context)?.rank_candidates(count));
        }
        Ok(inputs.scores.rank_authors(0..self.corpus().candidates.len(), count))
    }

    /// Fitted on first use. `None` where the known texts are too few.
    pub fn get_mixture(&self, context: &mut ScoringContext) -> Result<Option<&BetaMixture>, Error> {
        if let Some(mixture) = self.mixture.get() {
            return Ok(mixture.as_ref());
        }
        let mixture = BetaMixture::fit(&self.validator, self.settings.method, context)?;
        Ok(self.mixture.get_or_init(|| mixture).as_ref())
    }
}
