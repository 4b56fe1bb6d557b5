use std::path::Path;

use candle_core::{DType, Device, Result, Tensor};
use candle_nn::{AdamW, Optimizer};
use publius::calibration::likelihood_ratio::network::{NgramNetwork, Sample, ScoreNetwork};
use publius::calibration::likelihood_ratio::{ROW_WIDTH, WordPrior};

use crate::WEIGHTS_DIRECTORY;
use crate::batch::{Batch, TrainingSample};
use crate::model::Model;
use crate::row_encoder::{PairRows, RowEncoder};
use crate::weights::{CHECKSUM_FILE, compute_checksums, extract_probe_examples};

#[test]
fn the_stored_weights_were_trained_on_the_current_features() {
    let stored = std::fs::read_to_string(Path::new(WEIGHTS_DIRECTORY).join(CHECKSUM_FILE)).unwrap();
    let checksums = compute_checksums(WordPrior::get_stored()).unwrap();
    assert_eq!(checksums.len(), stored.lines().count(), "the number of inputs changed: run `cargo fit`");
    for (input, (actual, line)) in checksums.iter().zip(stored.lines()).enumerate() {
        let expected: f32 = line.parse().unwrap();
        assert!(
            (actual - expected).abs() < 0.002 + 0.01 * expected,
            "input {input} is {actual}, and was {expected}: run `cargo fit`"
        );
    }
}

/// The first two samples for each network, as the core and as training take them.
fn create_probe_batches() -> [(Vec<Sample>, Batch); 2] {
    let examples: Vec<_> =
        extract_probe_examples(WordPrior::get_stored()).unwrap().into_iter().take(2).collect();
    let (score, ngram): (Vec<_>, Vec<_>) = examples
        .iter()
        .map(|example| (example.score_sample.clone(), example.ngram_sample.clone().unwrap()))
        .unzip();
    let packed: Vec<_> = examples.into_iter().map(TrainingSample::split_example).collect();
    let create_batch = |samples: Vec<&TrainingSample>| Batch::new(&samples).unwrap();
    [
        (score, create_batch(packed.iter().map(|pair| &pair.0).collect())),
        (ngram, create_batch(packed.iter().flat_map(|pair| &pair.1).collect())),
    ]
}

/// What `RowEncoder` computes, in tensor operations.
fn pool_rows_plainly(pairs: &[PairRows], [weights, biases, layers]: [&Tensor; 3]) -> Result<Tensor> {
    let mut pooled = Vec::new();
    for (pair, families) in pairs.iter().enumerate() {
        for (family, rows) in families.iter().enumerate() {
            let inputs =
                Tensor::from_slice(&rows.inputs, ((), ROW_WIDTH), &Device::Cpu)?.to_dtype(DType::F32)?;
            let hidden = inputs.matmul(weights)?.broadcast_add(&biases.get(pair)?.get(family)?)?.relu()?;
            let (layer, width) = (layers.get(family)?, hidden.dim(1)?);
            let outputs =
                hidden.matmul(&layer.narrow(0, 0, width)?)?.broadcast_add(&layer.get(width)?)?.relu()?;
            pooled.push(Tensor::from_slice(&rows.weights, (1, ()), &Device::Cpu)?.matmul(&outputs)?);
        }
    }
    Tensor::cat(&pooled, 0)?.reshape((pairs.len(), ()))
}

#[test]
fn the_fused_row_encoder_has_the_values_and_gradients_of_the_tensor_operations() {
    let ([_, model], [_, (_, batch)]) = (Model::create_both().unwrap(), create_probe_batches());
    let [weights, biases, layers] = model.collect_row_parameters(&batch).unwrap();
    let fused = weights.apply_op3(&biases, &layers, RowEncoder { pairs: batch.rows.clone() }).unwrap();
    let plain = pool_rows_plainly(&batch.rows, [&weights, &biases, &layers]).unwrap();
    let [actual, expected] = [fused, plain].map(|pooled| {
        let gradients = pooled.sqr().unwrap().sum_all().unwrap().backward().unwrap();
        let tensors = model.layers.iter().filter_map(|layer| gradients.get(layer)).chain([&pooled]);
        tensors.flat_map(|tensor| tensor.flatten_all().unwrap().to_vec1::<f32>().unwrap()).collect::<Vec<_>>()
    });
    assert!(actual.len() == expected.len() && actual.len() > 7_000);
    assert!(actual.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-4 + 1e-3 * b.abs()));
}

#[test]
fn training_lowers_the_loss_and_the_core_reproduces_both_networks() {
    for (model, (samples, batch)) in Model::create_both().unwrap().into_iter().zip(create_probe_batches()) {
        let mut optimizer = AdamW::new_lr(model.layers.clone(), 0.002).unwrap();
        let losses = [(); 3].map(|()| {
            let (author_loss, loss) = model.compute_losses(&batch).unwrap();
            optimizer.backward_step(&loss).unwrap();
            author_loss.to_scalar::<f32>().unwrap()
        });
        assert!(losses[2] < losses[0], "{losses:?}");

        let (bytes, slot_count) = (model.encode().unwrap(), batch.slot_mask.dim(1).unwrap());
        for (sample, expected) in
            samples.iter().zip(model.forward(&batch).unwrap().0.to_vec2::<f32>().unwrap())
        {
            let ratios = match NgramNetwork::decode(&bytes) {
                Some(network) => network.predict(sample),
                None => ScoreNetwork::decode(&bytes).unwrap().predict(sample),
            };
            assert!(!sample.tail.is_empty());
            let shortlisted = sample.pairs.iter().map(|pair| pair.author).zip(&expected);
            for (author, &expected) in
                shortlisted.chain(sample.tail.iter().map(|entry| entry.0).zip(&expected[slot_count..]))
            {
                let Some(actual) = ratios.log_ratios.get(author) else { continue };
                assert!(
                    (actual - f64::from(expected)).abs() < 0.02,
                    "author {author}: {actual}, expected {expected}"
                );
            }
        }
    }
}
