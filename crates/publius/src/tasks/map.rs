//! The texts in two dimensions (classical scaling) and as a tree (Ward's linkage).

use super::TaskContext;
use super::tables::list_tokens;
use crate::Error;
use crate::collections::CondensedMatrix;
use crate::exploration::{build_tree, compute_classical_scaling, list_leaves};
use crate::input::Role;
use crate::numeric::sample_evenly;
use crate::report::{Linkage, MapPoint, TextMap};
use crate::settings::Method;
use crate::store::StoredText;

const MAX_POINTS: usize = 2_600;
/// Points reserved for questioned texts in a sampled map.
const MIN_QUESTIONED_POINTS: usize = MAX_POINTS / 5;

pub(crate) fn build_map(context: &mut TaskContext) -> Result<TextMap, Error> {
    let (inputs, model) = (context.inputs, context.get_model()?);
    let (questioned, known): (Vec<&StoredText>, Vec<&StoredText>) =
        inputs.iter_active_texts().partition(|text| text.label.role == Role::Questioned);
    let questioned_count =
        questioned.len().min(MIN_QUESTIONED_POINTS.max(MAX_POINTS.saturating_sub(known.len())));
    let texts: Vec<&StoredText> = (sample_evenly(known.len(), MAX_POINTS - questioned_count)
        .map(|index| known[index]))
    .chain(sample_evenly(questioned.len(), questioned_count).map(|index| questioned[index]))
    .collect();
    let documents = context.preprocess_texts(model.corpus(), &texts);
    let mut distances = CondensedMatrix::from_rows(&model.scorer().compute_pairwise_distances(
        &list_tokens(&documents),
        &inputs.progress,
        context.scoring.scratch,
    )?);
    let merges = build_tree(&distances, Linkage::Ward);

    // Cosine distances and divergences already behave as squared Euclidean distances.
    if !matches!(
        model.settings.method,
        Method::Recommended | Method::CosineDelta | Method::Kld | Method::Bayes
    ) {
        distances.values.iter_mut().for_each(|distance| *distance *= *distance);
    }
    let axes = compute_classical_scaling(&distances, 2);
    let (x_axis, y_axis) = (&axes[0], &axes[1]);
    let points = (texts.iter().zip(x_axis.coordinates.iter().zip(&y_axis.coordinates)))
        .map(|(text, (&x, &y))| {
            let label = text.label.clone();
            MapPoint { id: label.id, title: label.title, role: label.role, author: label.author, x, y }
        })
        .collect();
    Ok(TextMap {
        points,
        explained: (x_axis.explained_variance, y_axis.explained_variance),
        order: list_leaves(&merges),
        merges,
        omitted: known.len() + questioned.len() - texts.len(),
    })
}
