//! Fits the network to labelled positions, by gradient descent with Adam.

use std::io::BufRead;

use arrayvec::ArrayVec;
use fastrand::Rng;
use multiversion::multiversion;
use sachmat::engine::builtin::is_quiet;
use sachmat::engine::builtin::network::{FIRST_UNIT, INPUTS, LAST_UNIT, ROWS, SCALE, STAGES, View, WIDTH, stage};
use sachmat::notation::fen;
use sachmat::rules::{Board, CastlingStyle, Color, Role};

use crate::Result;

const BATCH: usize = 4_096;
const FIRST_RATE: f32 = 0.002;
/// With weights below this, the engine's whole numbers do not overflow.
const HEAVIEST: f32 = 0.99;
/// The last positions of the file are not learnt from, but show how well the others were.
const HELD_OUT: usize = 200_000;
/// Sums are taken in so many lanes, so that they vectorise and come out the same whether they do or not.
const LANES: usize = 16;

/// The rows are those of the network's file.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

struct Sample {
    board: Board,
    turn: Color,
    /// This is the lead of the side to move, squashed to lie between 0 and 1.
    target: f32,
}

/// Returns the network's file.
pub fn fit(labels: impl BufRead, seed: u64, epochs: usize) -> Result<Vec<u8>> {
    let mut samples = Vec::new();
    for line in labels.lines() {
        samples.extend(read(&line?)?);
    }
    eprintln!("{} quiet positions", samples.len());
    let held_out = samples.split_off(samples.len().checked_sub(HELD_OUT).ok_or("too few positions")?);
    let mut rng = Rng::with_seed(seed);
    let zeros = vec![Row([0.0; WIDTH]); ROWS];
    let mut weights = Vec::from_iter((0..ROWS).map(|_| Row([(); WIDTH].map(|()| 0.1 * (rng.f32() - 0.5)))));
    weights[INPUTS] = Row([0.2; WIDTH]);
    let (mut slopes, mut means, mut squares) = (zeros.clone(), zeros.clone(), zeros.clone());
    let steps = epochs * samples.len().div_ceil(BATCH);
    let mut step = 0;
    for epoch in 1..=epochs {
        rng.shuffle(&mut samples);
        let mut error = 0.0;
        for batch in samples.chunks(BATCH) {
            step += 1;
            error += descend(&weights, batch, &mut slopes);
            // The rate rises while Adam's averages form, then falls to nothing.
            let rate = FIRST_RATE * (step as f32 / 1_000.0).min(1.0 - step as f32 / steps as f32);
            adam(&mut weights, &mut slopes, &mut means, &mut squares, rate);
        }
        let unseen = descend(&weights, &held_out, &mut zeros.clone()) / HELD_OUT as f64;
        eprintln!("epoch {epoch}: error {:.4}, held out {:.4}", (error / samples.len() as f64).sqrt(), unseen.sqrt());
    }
    Ok(write(&weights))
}

/// Returns a line's sample, unless a capture would win something there. Finding that out is the search's job.
fn read(line: &str) -> Result<Option<Sample>> {
    let (position, lead) = line.split_once('\t').ok_or("a line has no tab")?;
    let position = fen::read(position, CastlingStyle::Chess960)?;
    let lead = lead.parse::<f32>()? * position.turn().pick(1.0, -1.0);
    let sample = Sample { board: *position.board(), turn: position.turn(), target: squash(lead / SCALE as f32) };
    Ok(is_quiet(&position).then_some(sample))
}

/// A pawn matters more in an even game than in a won one.
fn squash(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

/// Adds the slope of the squared error by each weight to `slopes`, and returns that error.
#[multiversion(targets = "simd")]
fn descend(weights: &[Row], samples: &[Sample], slopes: &mut [Row]) -> f64 {
    let mut error = 0.0;
    for Sample { board, turn, target } in samples {
        let stage = stage(board);
        let mut inputs = [const { ArrayVec::<usize, 33>::new_const() }; 2];
        let mut layers = [Row([0.0; WIDTH]); 2];
        let mut lanes = [0.0; LANES];
        for (index, side) in [*turn, !*turn].into_iter().enumerate() {
            let view = View::of(board, side);
            inputs[index].push(INPUTS);
            for piece in Role::ALL.into_iter().flat_map(|role| Color::ALL.map(|color| role.of(color))) {
                inputs[index].extend(board.by_piece(piece).into_iter().map(|square| view.input(piece, square)));
            }
            inputs[index].iter().for_each(|&input| add(&mut layers[index], &weights[input]));
            layers[index].0.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
            let last = weights[INPUTS + 1 + 2 * stage + index].0.as_chunks::<LANES>().0;
            for (sums, last) in layers[index].0.as_chunks::<LANES>().0.iter().zip(last) {
                (0..LANES).for_each(|lane| lanes[lane] += sums[lane] * sums[lane] * last[lane]);
            }
        }
        let guess = squash(lanes.iter().sum::<f32>() + weights[ROWS - 1].0[stage]);
        error += f64::from(guess - target).powi(2);

        let slope = (guess - target) * guess * (1.0 - guess);
        slopes[ROWS - 1].0[stage] += slope;
        for (index, layer) in layers.iter_mut().enumerate() {
            let last = INPUTS + 1 + 2 * stage + index;
            for ((sum, weight), last_slope) in layer.0.iter_mut().zip(&weights[last].0).zip(&mut slopes[last].0) {
                *last_slope += slope * *sum * *sum;
                *sum = if *sum < 1.0 { 2.0 * slope * *sum * weight } else { 0.0 };
            }
            inputs[index].iter().for_each(|&input| add(&mut slopes[input], layer));
        }
    }
    error
}

#[inline(always)]
fn add(Row(sums): &mut Row, Row(row): &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += number);
}

/// Moves each weight against the mean of its recent slopes, relative to their size, and clears the slopes.
#[multiversion(targets = "simd")]
fn adam(weights: &mut [Row], slopes: &mut [Row], means: &mut [Row], squares: &mut [Row], rate: f32) {
    for (((Row(weights), Row(slopes)), Row(means)), Row(squares)) in
        weights.iter_mut().zip(slopes).zip(means).zip(squares)
    {
        for index in 0..WIDTH {
            // The tiny addends keep the averages of unused inputs from becoming subnormal, which is slow.
            let slope = std::mem::take(&mut slopes[index]) + 1e-15;
            means[index] += 0.1 * (slope - means[index]);
            squares[index] += 0.001 * (slope * slope - squares[index]);
            let change = means[index] / (squares[index].sqrt() + 1e-5) + 0.01 * weights[index];
            weights[index] = (weights[index] - rate * change).clamp(-HEAVIEST, HEAVIEST);
        }
    }
}

fn write(weights: &[Row]) -> Vec<u8> {
    let numbers = weights.iter().enumerate().flat_map(|(index, Row(row))| {
        let unit = match index {
            ..=INPUTS => f32::from(FIRST_UNIT),
            _ if index <= INPUTS + 2 * STAGES => f32::from(LAST_UNIT),
            _ => SCALE as f32,
        };
        row.map(|weight| (weight * unit).round() as i16)
    });
    numbers.flat_map(i16::to_le_bytes).collect()
}
