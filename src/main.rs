fn main() -> std::process::ExitCode {
    turnpost::cli::run()
}
