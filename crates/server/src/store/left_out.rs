//! The only tables that a backup leaves out. Every other table is copied without being named in the code.

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    EveryBackup,
    /// Only the backup of a damaged file.
    Salvage,
}

const LEFT_OUT: [(&str, Scope); 4] = [
    // The target's own migrations record its format.
    ("touchmove_format", Scope::EveryBackup),
    // They are computed again from the salvaged games, which may have lost steps.
    ("deadlines", Scope::Salvage),
    ("games", Scope::Salvage),
    // Damage to a review could not be detected, and reviews are computed again on request.
    ("reviews", Scope::Salvage),
];

pub fn is_copied(table: &str) -> bool {
    !LEFT_OUT.contains(&(table, Scope::EveryBackup))
}

pub fn is_salvaged(table: &str) -> bool {
    is_copied(table) && !LEFT_OUT.contains(&(table, Scope::Salvage))
}
