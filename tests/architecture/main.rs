//! Holds every crate's modules to the code map in `docs/architecture.md`.

mod cycles;
mod imports;

use std::{collections::BTreeSet, fs, path::Path};

use imports::Crate;

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

/// Each crate in the workspace, with its source folder as the map names it.
fn crates() -> Vec<(String, Crate)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut crates = vec![("src".to_owned(), Crate::read(&root.join("src/main.rs")))];
    for entry in fs::read_dir(root.join("crates")).unwrap() {
        let folder = format!("crates/{}/src", entry.unwrap().file_name().display());
        let source = Crate::read(&root.join(&folder).join("lib.rs"));
        crates.push((folder, source));
    }
    crates
}

/// The names in the first column of the table under a folder's heading, from the top down.
fn modules_in_map(folder: &str) -> Vec<&'static str> {
    let heading = format!("`{folder}`\n");
    let section = ARCHITECTURE.split("\n### ").find(|section| section.contains(&heading));
    let rows = section.unwrap_or_else(|| panic!("the map has no heading for {folder}")).lines();
    let table = rows.skip_while(|row| !row.starts_with('|')).take_while(|row| row.starts_with('|'));
    table.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect()
}

#[test]
fn the_map_lists_every_module_and_imports_point_down_it() {
    for (folder, source) in crates() {
        let order = modules_in_map(&folder);
        assert_eq!(BTreeSet::from_iter(order.iter().copied()), source.top_level_modules(), "the map of {folder}");

        let rank = |path: &[String]| order.iter().position(|module| path.first().is_some_and(|name| name == module));
        let upward: Vec<_> = source.imports().into_iter().filter(|(from, to)| rank(to) < rank(from)).collect();
        assert_eq!(upward, [], "in {folder}, a module may import only those below it in the map");
    }
}

#[test]
fn there_are_no_import_cycles() {
    for (folder, source) in crates() {
        assert_eq!(cycles::circular_imports(&source), [""; 0], "in {folder}");
    }
}

#[test]
fn only_the_servers_http_module_knows_http() {
    let server = Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/server/src/lib.rs"));
    let users = ["axum", "hyper", "hyper_util", "tower", "utoipa_axum"].map(|library| server.users_of(library));
    let top_level: BTreeSet<_> = users.iter().flatten().map(|module| module.first().map(String::as_str)).collect();
    assert_eq!(top_level, BTreeSet::from([Some("http")]));
}

#[test]
fn a_cycle_is_found_through_a_re_export_and_inside_a_folder() {
    let folder = tempfile::TempDir::new().unwrap();
    let source = "
        mod a { mod inner { use crate::b::B; pub struct A; } pub use inner::A; }
        mod b { pub struct B(crate::a::A); }
        mod c { use crate::a::A; mod x { use super::y::Y; } mod y { use super::{x::X, Own}; } struct Own; }
        mod d { use crate::helper; #[cfg(test)] mod tests { use crate::e::E; } }
        mod e { use crate::d::D; }
        fn helper() {}";
    fs::write(folder.path().join("lib.rs"), source).unwrap();
    assert_eq!(
        cycles::circular_imports(&Crate::read(&folder.path().join("lib.rs"))),
        [
            "crate::a::inner imports crate::b",
            "crate::b imports crate::a::inner",
            "crate::c::x imports crate::c::y",
            "crate::c::y imports crate::c::x",
            "crate::d imports crate::",
        ]
    );
}
