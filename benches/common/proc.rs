//! What Linux says about a process.

use std::fs;

use crate::Result;

/// This is the unit of times in /proc.
const TICK_MS: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    /// Returns the CPU time of all its threads, in the kernel too, but not that of its children.
    pub fn cpu_ms(self) -> Result<f64> {
        self.ticks_ms(11)
    }

    /// Returns the CPU time of its children that have ended.
    pub fn childrens_cpu_ms(self) -> Result<f64> {
        self.ticks_ms(13)
    }

    fn ticks_ms(self, field: usize) -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0))?;
        let (_, after_name) = stat.rsplit_once(") ").ok_or("an unreadable stat file")?;
        after_name.split(' ').skip(field).take(2).map(|ticks| Ok(ticks.parse::<f64>()? * TICK_MS)).sum()
    }

    pub fn resident_mib(self) -> Result<f64> {
        self.status_mib("VmRSS:")
    }

    pub fn peak_mib(self) -> Result<f64> {
        self.status_mib("VmHWM:")
    }

    fn status_mib(self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB")).ok_or(field)?;
        Ok(kib.trim().parse::<f64>()? / 1024.0)
    }

    pub fn children(self) -> Result<Vec<Process>> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0))?.flatten();
        let ids: String =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
        ids.split_whitespace().map(|id| Ok(Process(id.parse()?))).collect()
    }
}
