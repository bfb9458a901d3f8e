fn main() -> std::process::ExitCode {
    sachmat::main()
}
