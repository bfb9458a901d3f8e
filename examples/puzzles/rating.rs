//! Estimates a rating as a weighted sum of features, and fits the weights.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use crate::Result;
use crate::features::Features;

/// The weights are read when the tool runs, so that a new fit needs no new build.
pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzles/weights.txt");
const BASE: &str = "base";
/// Pulls each weight towards zero, as so many puzzles that speak against it would.
const CAUTION: f64 = 20.0;
const ROUNDS: usize = 500;

pub struct Weights(HashMap<String, f64>);

impl Weights {
    pub fn load(path: &Path) -> Result<Weights> {
        let read = |line: &str| line.split_once(' ').and_then(|(name, it)| Some((name.to_owned(), it.parse().ok()?)));
        let weights = std::fs::read_to_string(path)?.lines().map(read).collect::<Option<_>>();
        Ok(Weights(weights.ok_or("a weight is not a name and a number")?))
    }

    pub fn write(&self) -> String {
        let mut weights = Vec::from_iter(&self.0);
        weights.sort_by_key(|&(name, _)| name);
        weights.into_iter().fold(String::new(), |mut text, (name, weight)| {
            let _ = writeln!(text, "{name} {weight:.2}");
            text
        })
    }

    pub fn estimate(&self, features: &Features) -> f64 {
        let weight = |name| self.0.get(name).copied().unwrap_or(0.0);
        weight(BASE) + features.iter().map(|&(name, value)| weight(name) * value).sum::<f64>()
    }

    /// Fits by ridge regression. Its estimates would crowd around the mean and leave beginners and experts with no
    /// puzzles, so they are then stretched until they spread as widely as the true ratings.
    pub fn fit(samples: &[Features], ratings: &[f64]) -> Weights {
        let names = Vec::from_iter(samples.iter().take(1).flatten().map(|&(name, _)| name));
        let column = |index: usize| Vec::from_iter(samples.iter().map(|features| features[index].1));
        let columns = Vec::from_iter((0..names.len()).map(|index| centred(&column(index))));
        let (mut weights, mut errors) = (vec![0.0; names.len()], centred(ratings));
        for _ in 0..ROUNDS {
            for (column, weight) in columns.iter().zip(&mut weights) {
                let size = dot(column, column).max(f64::EPSILON);
                let pull = size * CAUTION / ratings.len() as f64;
                let change = (dot(column, &errors) - pull * *weight) / (size + pull);
                *weight += change;
                errors.iter_mut().zip(column).for_each(|(error, value)| *error -= change * value);
            }
        }
        let truths = centred(ratings);
        let estimates = Vec::from_iter(truths.iter().zip(&errors).map(|(truth, error)| truth - error));
        let stretch = (dot(&truths, &truths) / dot(&estimates, &estimates)).sqrt();
        let mut fitted = Weights(names.iter().zip(weights).map(|(&name, it)| (name.into(), it * stretch)).collect());
        let base = mean(ratings) - mean(&Vec::from_iter(samples.iter().map(|features| fitted.estimate(features))));
        fitted.0.insert(BASE.to_owned(), base);
        fitted
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let (one, other) = (centred(one), centred(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = mean(values);
    values.iter().map(|value| value - mean).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_finds_the_rule_behind_the_ratings() {
        let features = |n: u32| vec![("length", f64::from(n % 5)), ("mate", f64::from(n % 2)), ("constant", 1.0)];
        let samples = Vec::from_iter((0..200).map(features));
        let ratings = Vec::from_iter(samples.iter().map(|it| 900.0 + 300.0 * it[0].1 - 200.0 * it[1].1));
        let weights = Weights::fit(&samples, &ratings);
        let estimates = Vec::from_iter(samples.iter().map(|features| weights.estimate(features)));
        assert!(estimates.iter().zip(&ratings).all(|(estimate, rating)| (estimate - rating).abs() < 1.0));
        assert!(correlation(&estimates, &ratings) > 0.999);
    }
}
