//! Which pages belong to which table, as far as a damaged file's schema still tells.

use std::collections::{BTreeMap, HashSet};

use crate::store::sqlite::pages::{Field, Pages, Record, Tree};

pub struct Layout {
    pub tables: BTreeMap<String, StoredTable>,
}

pub struct StoredTable {
    pub create_sql: String,
    pub rows: Tree,
    pub indexes: Vec<Tree>,
}

/// A row of `sqlite_schema`.
struct SchemaEntry {
    kind: String,
    name: String,
    table: String,
    sql: String,
    tree: Tree,
}

impl Layout {
    pub fn read(pages: &Pages) -> Layout {
        const SCHEMA_ROOT: u32 = 1;
        let records = pages.tree(SCHEMA_ROOT).pages.into_iter().flat_map(|number| pages.records(number));
        let mut entries: Vec<SchemaEntry> = records.filter_map(|record| SchemaEntry::parse(record, pages)).collect();
        remove_shared_pages(&mut entries);

        let (indexes, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.kind == "index");
        let mut tables = BTreeMap::new();
        for entry in others {
            // A table's name is stored twice, so a damaged one is detected and cannot claim the pages of the log.
            if entry.kind == "table" && entry.name == entry.table && !entry.name.starts_with("sqlite_") {
                tables.insert(entry.name, StoredTable { create_sql: entry.sql, rows: entry.tree, indexes: Vec::new() });
            }
        }
        for index in indexes {
            if let Some(table) = tables.get_mut(&index.table) {
                table.indexes.push(index.tree);
            }
        }
        Layout { tables }
    }

    /// The pages that are known to belong to tables other than these, or to their indexes.
    pub fn pages_outside(&self, names: &[&str]) -> HashSet<u32> {
        let mut pages = HashSet::new();
        for (name, table) in &self.tables {
            if !names.contains(&name.as_str()) {
                pages.extend(&table.rows.pages);
                pages.extend(table.indexes.iter().flat_map(|index| &index.pages));
            }
        }
        pages
    }
}

impl SchemaEntry {
    fn parse(record: Record, pages: &Pages) -> Option<SchemaEntry> {
        let Record::Row { fields, .. } = record else { return None };
        let [kind, name, table, Field::Integer(root), sql] = &fields[..] else { return None };
        let text = |field: &Field| match field {
            Field::Bytes(bytes) => String::from_utf8_lossy(bytes).into_owned(),
            _ => String::new(),
        };
        let tree = pages.tree(u32::try_from(*root).ok()?);
        Some(SchemaEntry { kind: text(kind), name: text(name), table: text(table), sql: text(sql), tree })
    }
}

/// A page that two trees reach shows a damaged pointer. Either tree may be the wrong one, so neither keeps the page.
fn remove_shared_pages(entries: &mut [SchemaEntry]) {
    let mut seen = HashSet::new();
    let all_pages = entries.iter().flat_map(|entry| &entry.tree.pages);
    let shared: HashSet<u32> = all_pages.copied().filter(|&page| !seen.insert(page)).collect();
    for SchemaEntry { tree, .. } in entries {
        tree.is_intact &= !tree.pages.iter().any(|page| shared.contains(page));
        tree.pages.retain(|page| !shared.contains(page));
    }
}
