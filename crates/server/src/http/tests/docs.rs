//! Checks `docs/http.md` against the routes and the refusals.

use std::{collections::BTreeSet, fs};

use super::samples::refusals;
use crate::http::routes::public_routes;

/// The rows of the tables under a heading of `docs/http.md`, each as its cells.
fn table_rows(heading: &str) -> Vec<Vec<String>> {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/http.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let rows = section.lines().filter_map(|line| line.strip_prefix('|'));
    rows.map(|row| row.split('|').map(|cell| cell.trim().to_owned()).collect()).collect()
}

#[test]
fn the_docs_list_exactly_the_routes_of_the_openapi_description() {
    let description = serde_json::to_value(public_routes().into_openapi()).unwrap();
    let mut described = BTreeSet::new();
    for (path, methods) in description["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            described.insert(format!("`{} {path}`", method.to_uppercase()));
        }
    }
    // The first two rows are the table's head.
    let listed: BTreeSet<String> = table_rows("Routes").into_iter().skip(2).map(|row| row[0].clone()).collect();
    assert_eq!(listed, described);
}

#[test]
fn the_docs_list_the_code_of_every_refusal_under_its_status() {
    let rows = table_rows("Refusals");
    for refusal in refusals() {
        let (status, code) = refusal.status_and_code();
        let is_listed =
            rows.iter().any(|row| row[0].starts_with(&status.to_string()) && row[1].contains(&format!("`{code}`")));
        assert!(is_listed, "{status} {code}");
    }
}
