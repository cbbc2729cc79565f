//! Recognises the files that an earlier run generated, whichever version wrote them.
//!
//! These files are only ever archived, so a heuristic is enough, and an edited page still counts.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;

use crate::report::csv::COMPARISONS_HEADER;
use crate::report::pages::{RESULTS_FILE, render_report};
use crate::study::results::Results;
use crate::system::files::has_contents;

/// A top-level file is generated if its name or extension is listed, and it contains that text.
const SIGNATURES: [(&str, &str); 7] = [
    ("md", "[Summary](README.md) · "),
    ("html", "<a href=\"index.html\">Summary</a> · "),
    ("results.csv", "problem,program,workload,verdict,"),
    ("comparisons.csv", COMPARISONS_HEADER),
    // Only earlier versions write these.
    ("README.md", "- Raw samples, seeds and hashes: "),
    ("index.html", "<li>Raw samples, seeds and hashes: "),
    ("hackenbench.sha256", "  key.html\n"),
];

/// Plots, submissions and the programs' pages go with the top-level pages.
const ASSET_DIRECTORIES: [&str; 3] = ["plots", "submissions", "source"];

/// Returns the generated files in `directory`, as paths relative to it.
pub fn find_generated_files(directory: &Path) -> anyhow::Result<BTreeSet<PathBuf>> {
    let mut names = BTreeSet::new();
    let entries =
        fs::read_dir(directory).with_context(|| format!("cannot list {}", directory.display()))?;
    for entry in entries {
        let name = PathBuf::from(entry?.file_name());
        if let Some(text) = read_if_signed(directory, &name) {
            for path in find_link_targets(&text).filter(|path| is_asset(path)) {
                names.insert(path.to_owned());
                if path.extension() == Some("md".as_ref()) {
                    names.insert(path.with_extension("html"));
                }
            }
            names.insert(name);
        }
    }

    let has_pages = !names.is_empty();
    let results_path = directory.join(RESULTS_FILE);
    if is_regular_file(&results_path)
        && let Ok(results) = Results::load_file(&results_path)
    {
        names.insert(RESULTS_FILE.into());
        for (name, text) in render_report(&results)? {
            let name = PathBuf::from(name);
            if (has_pages && is_asset(&name))
                || has_contents(&directory.join(&name), text.as_bytes())
            {
                names.insert(name);
            }
        }
    }
    names.retain(|name| is_regular_file(&directory.join(name)));
    Ok(names)
}

/// Returns the text of the file `name`, if it contains one of its `SIGNATURES`.
fn read_if_signed(directory: &Path, name: &Path) -> Option<String> {
    let signatures: Vec<&str> = SIGNATURES
        .into_iter()
        .filter(|(key, _)| name == Path::new(key) || name.extension() == Some(key.as_ref()))
        .map(|(_, signature)| signature)
        .collect();
    let path = directory.join(name);
    if signatures.is_empty() || !is_regular_file(&path) {
        return None;
    }
    let text = fs::read_to_string(path).ok()?;
    signatures.iter().any(|signature| text.contains(signature)).then_some(text)
}

/// Returns the target of each Markdown link or image: `[label](target)`.
fn find_link_targets(markdown: &str) -> impl Iterator<Item = &Path> {
    markdown.split("](").skip(1).filter_map(|rest| Some(Path::new(rest.split_once(')')?.0)))
}

fn is_asset(path: &Path) -> bool {
    ASSET_DIRECTORIES.iter().any(|directory| path.starts_with(directory))
        && !path.components().any(|component| component == Component::ParentDir)
}

/// Unlike `Path::is_file`, this is false for a symbolic link, which hackenbench never generates.
fn is_regular_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_file())
}
