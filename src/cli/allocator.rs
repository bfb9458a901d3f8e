//! Keeping glibc's allocator from holding a heap for every thread, which costs about 20 MiB under load.

/// Starts the program again, in the same process, with one heap. glibc reads that setting only as a program starts,
/// and changing it later takes `unsafe`. A host's own setting is left alone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn use_one_heap() {
    use std::env;
    use std::os::unix::process::CommandExt;

    const SETTING: &str = "MALLOC_ARENA_MAX";
    if env::var_os(SETTING).is_none()
        && let Ok(program) = env::current_exe()
    {
        // This returns only if it fails, and the program then goes on as it is.
        _ = std::process::Command::new(program).args(env::args_os().skip(1)).env(SETTING, "1").exec();
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn use_one_heap() {}
