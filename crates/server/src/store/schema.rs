//! A database's tables and columns, read from its own catalogue, so that no code has to list them.

use std::collections::BTreeMap;

use super::either::{Dialect, Transaction};

/// The types that both databases store alike. A migration writes them as [`ColumnType::sql`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    Integer,
    Float,
    Boolean,
    Text,
    Blob,
}

impl ColumnType {
    fn parse(declared: &str) -> Option<ColumnType> {
        let without_length = declared.split('(').next().unwrap_or_default();
        match without_length.trim().to_ascii_uppercase().as_str() {
            "BIGINT" | "INTEGER" | "INT" | "SMALLINT" => Some(ColumnType::Integer),
            "DOUBLE PRECISION" | "DOUBLE" | "FLOAT" | "REAL" => Some(ColumnType::Float),
            "BOOLEAN" | "BOOL" => Some(ColumnType::Boolean),
            "TEXT" | "VARCHAR" | "CHARACTER VARYING" => Some(ColumnType::Text),
            "BYTEA" | "BLOB" => Some(ColumnType::Blob),
            _ => None,
        }
    }

    pub fn sql(self) -> &'static str {
        match self {
            ColumnType::Integer => "BIGINT",
            ColumnType::Float => "DOUBLE PRECISION",
            ColumnType::Boolean => "BOOLEAN",
            ColumnType::Text => "TEXT",
            ColumnType::Blob => "BYTEA",
        }
    }
}

#[derive(Debug)]
pub struct Column {
    pub name: String,
    pub column_type: ColumnType,
    pub is_required: bool,
}

#[derive(Debug)]
pub struct UnsupportedColumn {
    pub name: String,
    pub declared_type: String,
}

#[derive(Debug, Default)]
pub struct Table {
    pub name: String,
    /// The columns whose types are supported, in the table's order.
    pub columns: Vec<Column>,
    pub unsupported_columns: Vec<UnsupportedColumn>,
    pub primary_key: Vec<String>,
    /// The tables that its foreign keys refer to.
    pub parents: Vec<String>,
}

impl Table {
    /// Creates the columns and the primary key, but no other constraint or index.
    pub fn create_sql(&self) -> String {
        let mut parts = Vec::new();
        for column in &self.columns {
            let constraint = if column.is_required { " NOT NULL" } else { "" };
            parts.push(format!("{} {}{constraint}", quote(&column.name), column.column_type.sql()));
        }
        if !self.primary_key.is_empty() {
            parts.push(format!("PRIMARY KEY ({})", quote_all(&self.primary_key)));
        }
        format!("CREATE TABLE {} ({})", quote(&self.name), parts.join(", "))
    }

    /// Whether this table has each of the other's columns, with the same type.
    pub fn has_columns_of(&self, other: &Table) -> bool {
        let has = |wanted: &Column| {
            self.columns.iter().any(|own| own.name == wanted.name && own.column_type == wanted.column_type)
        };
        other.columns.iter().all(has)
    }
}

pub fn find<'a>(tables: &'a [Table], name: &str) -> Option<&'a Table> {
    tables.iter().find(|table| table.name == name)
}

/// A name as an SQL identifier.
pub fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

pub fn quote_all<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    names.into_iter().map(|name| quote(name)).collect::<Vec<_>>().join(", ")
}

/// Queries that give the same rows on both databases.
struct Catalogue {
    /// The table, the column, its type, whether it is NOT NULL, and its place in the primary key (from 1) or 0.
    columns: &'static str,
    /// The table that has the key, and the table that it refers to.
    foreign_keys: &'static str,
}

const SQLITE_CATALOGUE: Catalogue = Catalogue {
    columns: r#"SELECT t.name, c.name, c.type, c."notnull", c.pk FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name, c.cid"#,
    foreign_keys: r#"SELECT t.name, k."table" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
        WHERE t.type = 'table'"#,
};

/// Covers the PostgreSQL schema that holds `touchmove_format`, without the tables that belong to extensions.
const POSTGRES_CATALOGUE: Catalogue = Catalogue {
    columns: "SELECT t.relname::text, c.attname::text, format_type(c.atttypid, NULL), c.attnotnull,
            COALESCE(array_position(k.conkey, c.attnum), 0)::bigint
        FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid
            LEFT JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'p'
        WHERE t.relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'touchmove_format'::regclass)
            AND t.relkind IN ('r', 'p') AND NOT t.relispartition
            AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = t.tableoid AND objid = t.oid AND deptype = 'e')
            AND c.attnum > 0 AND NOT c.attisdropped AND c.attgenerated = ''
        ORDER BY t.relname, c.attnum",
    foreign_keys: "SELECT child.relname::text, parent.relname::text FROM pg_constraint k
        JOIN pg_class child ON child.oid = k.conrelid JOIN pg_class parent ON parent.oid = k.confrelid
        WHERE pg_table_is_visible(child.oid) AND pg_table_is_visible(parent.oid)",
};

/// Every table, in the order of their names.
pub async fn read(transaction: &mut Transaction) -> sqlx::Result<Vec<Table>> {
    let catalogue = match transaction.dialect() {
        Dialect::Sqlite => SQLITE_CATALOGUE,
        Dialect::Postgres => POSTGRES_CATALOGUE,
    };
    let columns: Vec<(String, String, String, bool, i64)> =
        on_either!(transaction, |it| sqlx::query_as(catalogue.columns).fetch_all(&mut **it).await)?;
    let foreign_keys: Vec<(String, String)> =
        on_either!(transaction, |it| sqlx::query_as(catalogue.foreign_keys).fetch_all(&mut **it).await)?;

    let mut tables = Vec::new();
    for columns in columns.chunk_by(|(one_table, ..), (other_table, ..)| one_table == other_table) {
        let (mut table, mut key) = (Table::default(), BTreeMap::new());
        for (table_name, name, declared_type, is_required, place_in_key) in columns.iter().cloned() {
            table.name = table_name;
            if place_in_key > 0 {
                key.insert(place_in_key, name.clone());
            }
            match ColumnType::parse(&declared_type) {
                Some(column_type) => table.columns.push(Column { name, column_type, is_required }),
                None => table.unsupported_columns.push(UnsupportedColumn { name, declared_type }),
            }
        }
        table.primary_key = key.into_values().collect();
        let own_keys = foreign_keys.iter().filter(|(child, _)| *child == table.name);
        table.parents = own_keys.map(|(_, parent)| parent.clone()).collect();
        tables.push(table);
    }
    Ok(tables)
}
