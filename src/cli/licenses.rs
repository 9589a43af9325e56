//! `crossedit licenses`: the notices that must go with any copy of the program.

/// What each notice covers, and its text.
const NOTICES: &[(&str, &str)] = &[
    ("crossedit", include_str!("../../LICENSE")),
    ("The sources of the built-in words", include_str!("../../assets/words/README.md")),
    ("The Collaborative Word List", include_str!("../../assets/words/licenses/collaborative-word-list.txt")),
    ("SCOWL", include_str!("../../assets/words/licenses/scowl.txt")),
    ("SymSpell", include_str!("../../assets/words/licenses/symspell.txt")),
    ("cuss", include_str!("../../assets/words/licenses/cuss.txt")),
    ("The sources of the definitions", include_str!("../../assets/reference/README.md")),
    ("WordNet", include_str!("../../assets/reference/WORDNET-LICENSE")),
    ("The DejaVu fonts", include_str!("../../assets/fonts/LICENSE")),
];

pub(super) fn text() -> String {
    let section = |(subject, notice): &(&str, &str)| format!("==== {subject}\n\n{}\n", notice.trim_end());
    NOTICES.iter().map(section).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    fn files_under(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
    }

    #[test]
    fn every_licence_among_the_assets_is_printed() {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        let mut licences = files_under(&assets);
        licences.retain(|path| {
            path.strip_prefix(&assets).unwrap().to_string_lossy().to_lowercase().contains("licen")
        });
        assert!(!licences.is_empty());
        for path in licences {
            let licence = fs::read_to_string(&path).unwrap();
            assert!(super::text().contains(licence.trim_end()), "add {} to NOTICES", path.display());
        }
    }
}
