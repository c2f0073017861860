//! These folders are embedded by macros, which do not notice a file being added.

fn main() {
    for folder in ["locales", "migrations", "static"] {
        println!("cargo:rerun-if-changed={folder}");
    }
}
