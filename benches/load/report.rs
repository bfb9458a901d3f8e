//! Prints each figure beside its target.

use crate::Result;

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Report {
    missed: Vec<String>,
}

impl Report {
    pub fn note(&self, measure: &str, figure: f64, unit: &str) {
        println!("  {measure:<56} {figure:>9.2} {unit}");
    }

    pub fn judge(&mut self, measure: &str, figure: f64, unit: &str, target: Target) {
        let (is_met, bound) = match target {
            Target::AtLeast(least) => (figure >= least, format!("at least {least}")),
            Target::AtMost(most) => (figure <= most, format!("at most {most}")),
        };
        self.note(measure, figure, &format!("{unit:<6} {bound:<13} {}", if is_met { "met" } else { "MISSED" }));
        self.missed.extend((!is_met).then(|| measure.to_owned()));
    }

    pub fn verdict(self) -> Result<()> {
        if self.missed.is_empty() { Ok(()) } else { Err(format!("missed: {}", self.missed.join("; ")).into()) }
    }
}
