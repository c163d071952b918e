//! Gradient descent on the network: cross-entropy, back-propagation and Adam.

use pins_and_paws::jungle::opponent::features::FEATURES;
use pins_and_paws::jungle::opponent::network::{Layer, Network, relu};

/// A position, and the chance that its mover should be given.
pub struct Sample {
    pub features: [f32; FEATURES],
    pub chance: f32,
}

pub struct Learner {
    pub network: Network,
    /// Adam's running mean and mean square of each parameter's gradient.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Learner {
    pub fn new(mut network: Network) -> Self {
        let moments = network.parameters().map(|_| (0.0, 0.0)).collect();
        Self { network, moments, steps: 0 }
    }

    /// Takes one step, and returns the batch's mean squared error before it.
    pub fn learn<'a>(
        &mut self,
        batch: impl ExactSizeIterator<Item = &'a Sample>,
        rate: f32,
    ) -> f32 {
        let size = batch.len() as f32;
        let mut gradient = Network::ZERO;
        let error: f32 = batch.map(|sample| self.add_gradient(sample, &mut gradient).powi(2)).sum();

        self.steps += 1;
        let rate = rate * (self.steps as f32 / 1000.0).min(1.0);
        let parameters = self.network.parameters().zip(gradient.parameters());
        for ((parameter, slope), (mean, square)) in parameters.zip(&mut self.moments) {
            // The tiny offset keeps the moments of idle units out of the slow, subnormal range.
            let slope = *slope / size + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.002 * (slope * slope - *square);
            *parameter -= rate * *mean / (square.sqrt() + 1e-7);
        }
        error / size
    }

    fn add_gradient(&self, sample: &Sample, gradient: &mut Network) -> f32 {
        let Network { first, second, last } = &self.network;
        let wide = relu(first.apply(&sample.features));
        let narrow = relu(second.apply(&wide));
        let error = 1.0 / (1.0 + (-last.apply(&narrow)[0]).exp()) - sample.chance;

        accumulate(&mut gradient.last, &narrow, &[error]);
        let narrow_errors = backpropagate(last, &narrow, &[error]);
        accumulate(&mut gradient.second, &wide, &narrow_errors);
        let wide_errors = backpropagate(second, &wide, &narrow_errors);
        accumulate(&mut gradient.first, &sample.features, &wide_errors);
        error
    }
}

fn accumulate<const IN: usize, const OUT: usize>(
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) {
    let rows = gradient.weights.iter_mut().zip(inputs).chain([(&mut gradient.biases, &1.0)]);
    rows.for_each(|(row, input)| {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    });
}

/// Passes errors back through a layer and the rectifier before it.
fn backpropagate<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    std::array::from_fn(|unit| match inputs[unit] > 0.0 {
        true => layer.weights[unit].iter().zip(errors).map(|(weight, error)| weight * error).sum(),
        false => 0.0,
    })
}
