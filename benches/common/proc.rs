//! What Linux says about a process.

use std::fs;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::clock_getcpuclockid;
use nix::unistd::Pid;

use crate::Result;

/// Returns the CPU time of this process's children that have ended and been waited for.
pub fn childrens_cpu_ms() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1000.0)
}

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    /// Returns the CPU time of all its threads, in the kernel too, and even of those that have ended.
    pub fn cpu_ms(self) -> Result<f64> {
        let clock = clock_getcpuclockid(Pid::from_raw(self.0.try_into()?))?;
        Ok(Duration::from(clock.now()?).as_secs_f64() * 1000.0)
    }

    /// Returns whether it has ended, and has not been waited for yet. Its CPU time can be read until then.
    pub fn has_ended(self) -> Result<bool> {
        Ok(self.status("State:")?.starts_with('Z'))
    }

    pub fn resident_mib(self) -> Result<f64> {
        self.status_mib("VmRSS:")
    }

    pub fn peak_mib(self) -> Result<f64> {
        self.status_mib("VmHWM:")
    }

    fn status_mib(self, field: &str) -> Result<f64> {
        Ok(self.status(field)?.trim_end_matches(" kB").parse::<f64>()? / 1024.0)
    }

    fn status(self, field: &str) -> Result<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        Ok(status.lines().find_map(|line| line.strip_prefix(field)).ok_or(field)?.trim().to_owned())
    }

    pub fn children(self) -> Result<Vec<Process>> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0))?.flatten();
        let ids: String =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
        ids.split_whitespace().map(|id| Ok(Process(id.parse()?))).collect()
    }
}
