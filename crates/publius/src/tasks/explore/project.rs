//! The texts on their principal components, or by classical multidimensional scaling.

use super::{ExplorationContext, check_text_count};
use crate::exploration::{
    build_tree, compute_classical_scaling, compute_loadings, compute_principal_components,
};
use crate::report::{ExplorationQuery, Linkage, Loading, Projection, ProjectionKind, ProjectionQuery};
use crate::settings::limits::MAX_AXES;
use crate::settings::parse_positive_integer;
use crate::{Error, VERSION};

const DEFAULT_PCA_AXES: usize = 20;
const DEFAULT_MDS_AXES: usize = 2;

pub(crate) fn project_texts(
    context: ExplorationContext,
    query: &ProjectionQuery,
) -> Result<Projection, Error> {
    let projection = query.projection.unwrap_or_default();
    let axis_count = match query.axes {
        Some(value) if value > MAX_AXES as f64 => {
            return Err(Error::TooManyAxes { limit: MAX_AXES });
        }
        Some(value) => parse_positive_integer("axes", value)?,
        None if projection == ProjectionKind::Mds => DEFAULT_MDS_AXES,
        None => DEFAULT_PCA_AXES,
    };
    let ProjectionQuery { method, features, group_by, ids, .. } = query.clone();
    let exploration =
        context.load_texts(&ExplorationQuery { method, features, group_by, ids }, &check_text_count)?;
    let feature_count = exploration.get_feature_count();
    let table = exploration.create_distance_table(&[feature_count])?;

    let (mut axes, mut ward_tree) = (Vec::new(), Vec::new());
    let (method, progress) = (exploration.settings.model.method, &exploration.inputs.progress);
    table.for_each_distance_matrix(method, &[feature_count], progress, &mut |mut distances| {
        ward_tree = build_tree(&distances, Linkage::Ward);
        if projection == ProjectionKind::Mds {
            distances.values.iter_mut().for_each(|distance| *distance *= *distance);
            axes = compute_classical_scaling(&distances, axis_count);
        }
    })?;
    let mut loadings = Vec::new();
    if projection != ProjectionKind::Mds {
        let rows = if projection == ProjectionKind::Pca {
            table.compute_z_scores()
        } else {
            table.compute_centered_percentages()
        };
        axes = compute_principal_components(&rows, axis_count);
        let by_axis: Vec<Vec<f64>> = axes.iter().map(|axis| compute_loadings(&rows, axis)).collect();
        loadings.extend((0..feature_count).map(|feature| Loading {
            feature: exploration.counts.get_feature_name(feature),
            values: by_axis.iter().map(|values| values[feature]).collect(),
        }));
    }

    let (associations, confound) = exploration.explain_clusters(&ward_tree)?;
    let get_coordinates = |text: usize| axes.iter().map(|axis| axis.coordinates[text]).collect();
    Ok(Projection {
        version: VERSION.to_owned(),
        settings: exploration.get_effective_settings(),
        notices: exploration.list_notices().into_iter().chain(confound).collect(),
        labels: exploration.list_labels(),
        texts: exploration.describe_texts(),
        feature_count,
        available_features: exploration.counts.count_available_features(feature_count),
        associations,
        projection,
        coordinates: (0..exploration.texts.len()).map(get_coordinates).collect(),
        explained_variance: axes.iter().map(|axis| axis.explained_variance).collect(),
        loadings,
    })
}
