//! The project's own files, for tests that read them.

use std::path::Path;

/// Each text file under a folder, with its path from the project's root.
pub fn files_in(folder: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(files_in(&path));
        } else {
            files.extend(std::fs::read_to_string(entry.path()).ok().map(|text| (path, text)));
        }
    }
    files
}
