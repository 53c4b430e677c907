//! Reads a crate's source, and finds which of its modules import which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Attribute, Item, ItemMod, ItemUse, UseTree, visit::Visit};

/// The names from the crate's root down to a module or an item. The root itself is empty.
pub type ModulePath = Vec<String>;

/// A crate's modules, less those that are compiled only for tests.
pub struct Crate {
    modules: BTreeMap<ModulePath, Module>,
}

#[derive(Default)]
struct Module {
    /// Every path as it is written, in a `use` or in the code.
    paths: BTreeSet<Vec<String>>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, Vec<String>>,
}

impl Crate {
    /// Starts from `lib.rs` or `main.rs`.
    pub fn read(root_file: &Path) -> Crate {
        let mut modules = BTreeMap::new();
        add_module(&mut modules, Vec::new(), &parse(root_file), root_file.parent().unwrap());
        Crate { modules }
    }

    pub fn top_level_modules(&self) -> BTreeSet<&str> {
        self.modules.keys().filter_map(|path| path.first()).map(String::as_str).collect()
    }

    /// Pairs of an importing module and the module that defines what it imports.
    pub fn imports(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.modules {
            let targets = module.paths.iter().filter_map(|path| self.resolve(from, path));
            imports.extend(targets.filter(|to| to != from).map(|to| (from.clone(), to)));
        }
        imports
    }

    /// The modules that name an item of another crate.
    pub fn users_of(&self, dependency: &str) -> BTreeSet<&ModulePath> {
        let uses_it = |module: &Module| module.paths.iter().any(|path| path.len() > 1 && path[0] == dependency);
        self.modules.iter().filter(|(_, module)| uses_it(module)).map(|(path, _)| path).collect()
    }

    /// Follows a path, and any re-exports on it, to a module. It is `None` for a path into another crate.
    fn resolve(&self, from: &ModulePath, path: &[String]) -> Option<ModulePath> {
        let mut current = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [current.as_slice(), std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => current.clear(),
                "super" => current.truncate(current.len() - 1),
                "self" => {}
                _ if self.modules.contains_key(&child) => current = child,
                _ if index == 0 => return None,
                _ => {
                    return match self.modules[&current].aliases.get(name) {
                        Some(target) => self.resolve(&current, &[target, &path[index + 1..]].concat()),
                        None => Some(current),
                    };
                }
            }
        }
        Some(current)
    }
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items
}

/// `folder` is where the files of the module's children are.
fn add_module(modules: &mut BTreeMap<ModulePath, Module>, path: ModulePath, items: &[Item], folder: &Path) {
    let mut module = Module::default();
    for item in items {
        match item {
            Item::Mod(child) if is_for_tests(&child.attrs) => {}
            Item::Mod(child) => {
                let name = child.ident.to_string();
                let folder = folder.join(&name);
                add_module(modules, [path.clone(), vec![name]].concat(), &items_of(child, &folder), &folder);
            }
            item => module.visit_item(item),
        }
    }
    modules.insert(path, module);
}

fn items_of(module: &ItemMod, folder: &Path) -> Vec<Item> {
    match &module.content {
        Some((_, items)) => items.clone(),
        None if folder.join("mod.rs").exists() => parse(&folder.join("mod.rs")),
        None => parse(&folder.with_extension("rs")),
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.into_iter().any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let joined = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (alias, name) = match tree {
            UseTree::Path(path) => return self.add_use(&joined(&path.ident), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Glob(_) => return self.paths.extend([prefix.to_vec()]),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.rename, &rename.ident),
        };
        self.aliases.insert(alias.to_string(), joined(name));
        self.paths.insert(joined(name));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_use(&[], &item.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a local one, or was counted at its `use`.
        if path.segments.len() > 1 {
            self.paths.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// `pub(crate)` and `pub(super)` hold paths, but import nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
