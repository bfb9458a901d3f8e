//! The CPU time of another process, as Linux's scheduler has counted it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::pin::pin;
use std::time::Duration;

/// A thread takes its count with it when it ends, so the counts are read this often.
const INTERVAL: Duration = Duration::from_millis(1);

pub struct Meter {
    process: u32,
    /// Each thread that was ever seen has its last count here.
    nanoseconds: HashMap<OsString, u64>,
}

impl Meter {
    pub fn of(process: u32) -> Meter {
        Meter { process, nanoseconds: HashMap::new() }
    }

    /// Returns the milliseconds that all its threads have run, in the kernel too.
    pub fn read(&mut self) -> f64 {
        for thread in fs::read_dir(format!("/proc/{}/task", self.process)).into_iter().flatten().flatten() {
            let counts = fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default();
            if let Some(count) = counts.split(' ').next().and_then(|count| count.parse().ok()) {
                self.nanoseconds.insert(thread.file_name(), count);
            }
        }
        self.nanoseconds.values().sum::<u64>() as f64 / 1e6
    }

    /// Keeps reading until `work` is done. Returns its outcome and the last reading.
    pub async fn during<T>(&mut self, work: impl IntoFuture<Output = T>) -> (T, f64) {
        let mut work = pin!(work.into_future());
        loop {
            let outcome = tokio::time::timeout(INTERVAL, &mut work).await;
            let reading = self.read();
            if let Ok(outcome) = outcome {
                return (outcome, reading);
            }
        }
    }

    /// Keeps reading until a child of this process has ended. It must not be waited for sooner.
    pub async fn until_end(&mut self) -> f64 {
        let status = format!("/proc/{}/status", self.process);
        let ending = async {
            while !fs::read_to_string(&status).unwrap().contains("(zombie)") {
                tokio::time::sleep(INTERVAL).await;
            }
        };
        self.during(ending).await.1
    }
}
