//! Finds imports that go round in a circle.

use std::collections::BTreeSet;

use crate::imports::{Crate, ModulePath};

/// The imports that are part of a cycle between sibling modules, at any depth, and those that reach up to the root.
///
/// A folder's `mod.rs` and its own files may use each other, since together they are one module to everybody else.
pub fn circular_imports(source: &Crate) -> Vec<String> {
    let imports = source.imports();
    let edges: BTreeSet<_> = imports.iter().filter_map(|(from, to)| as_siblings(from, to)).collect();
    let is_circular = |from: &ModulePath, to: &ModulePath| {
        to.is_empty() || as_siblings(from, to).is_some_and(|(from, to)| reaches(&edges, to, from))
    };
    let circular = imports.iter().filter(|(from, to)| is_circular(from, to));
    circular.map(|(from, to)| format!("crate::{} imports crate::{}", from.join("::"), to.join("::"))).collect()
}

type Edge<'a> = (&'a [String], &'a [String]);

/// Cuts both paths short at the first name in which they differ. It is `None` if one module contains the other.
fn as_siblings<'a>(from: &'a [String], to: &'a [String]) -> Option<Edge<'a>> {
    let depth = from.iter().zip(to).position(|(one, other)| one != other)?;
    Some((&from[..=depth], &to[..=depth]))
}

fn reaches(edges: &BTreeSet<Edge>, start: &[String], goal: &[String]) -> bool {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(module) = pending.pop() {
        if seen.insert(module) {
            pending.extend(edges.iter().filter(|(from, _)| *from == module).map(|(_, to)| *to));
        }
    }
    seen.contains(goal)
}
