//! Builds the page with Vite and lists its files for `include_bytes!`, so that the binary stands alone.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{self, Command},
};

use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};

const PAGE_SOURCES: [&str; 8] = [
    "index.html",
    "package.json",
    "package-lock.json",
    "public",
    "src",
    "tsconfig.json",
    "tsconfig.worker.json",
    "vite.config.ts",
];
const NEEDS_NODE: &str = "Touchmove's page is built with Node.js 20.19 or later and npm (https://nodejs.org).";

fn main() {
    if let Err(error) = build_page() {
        eprintln!("{error}");
        println!("cargo::error={}", error.to_string().lines().next().unwrap_or_default());
        process::exit(1);
    }
}

fn build_page() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    // A build script may write only under OUT_DIR, so the page is built from a copy.
    let web = out.join("web");
    fs::create_dir_all(&web)?;
    for name in PAGE_SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        replace(&Path::new("web").join(name), &web.join(name))?;
    }
    install_packages(&web)?;
    run(&web, "node", &["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"])?;

    pack_source(&web)?;
    fs::write(out.join("pieces.rs"), piece_drawings(&web)?)?;

    let mut rows = String::new();
    list_files(&web.join("dist"), "", &mut rows)?;
    fs::write(out.join("page_files.rs"), format!("&[\n{rows}]"))
}

fn replace(source: &Path, copy: &Path) -> io::Result<()> {
    if !source.is_dir() {
        return fs::write(copy, fs::read(source)?);
    }
    if copy.exists() {
        fs::remove_dir_all(copy)?;
    }
    fs::create_dir(copy)?;
    fs::read_dir(source)?.try_for_each(|entry| {
        let name = entry?.file_name();
        replace(&source.join(&name), &copy.join(&name))
    })
}

/// Installs only when the lock file has changed, so that later builds need no network.
fn install_packages(web: &Path) -> io::Result<()> {
    let (lock, installed) = (fs::read(web.join("package-lock.json"))?, web.join("node_modules/.installed-lock"));
    if fs::read(&installed).is_ok_and(|previous| previous == lock) {
        return Ok(());
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(web, npm, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"])?;
    fs::write(installed, lock)
}

fn run(folder: &Path, program: &str, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.map_err(|error| io::Error::other(format!("Cannot run {program}: {error}. {NEEDS_NODE}")))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!("`{program} {}` failed. {NEEDS_NODE}\n{said}", arguments.join(" "))))
}

/// Whoever is sent the page is owed its source (GPL, section 6), also on a network with no internet.
fn pack_source(web: &Path) -> io::Result<()> {
    let file = fs::File::create(web.join("dist/source.tar.gz"))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    let folder = Path::new("touchmove-page");
    archive.append_path_with_name("LICENSE", folder.join("LICENSE"))?;
    for name in PAGE_SOURCES {
        match web.join(name) {
            source if source.is_dir() => archive.append_dir_all(folder.join(name), source)?,
            source => archive.append_path_with_name(source, folder.join(name))?,
        }
    }
    archive.into_inner()?.finish().map(drop)
}

/// The board's own pieces, by colour and role, as the insides of the SVGs in its style sheet.
fn piece_drawings(web: &Path) -> io::Result<String> {
    let sheet = fs::read_to_string(web.join("node_modules/@lichess-org/chessground/assets/chessground.cburnett.css"))?;
    let drawing = |color: &str, role: &str| {
        let encoded =
            sheet.split_once(&format!("piece.{role}.{color}"))?.1.split_once("base64,")?.1.split('\'').next()?;
        let svg = String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok()?;
        Some(svg.split_once('>')?.1.trim_end().strip_suffix("</svg>")?.to_owned())
    };
    let side = |color| ["pawn", "knight", "bishop", "rook", "queen", "king"].map(|role| drawing(color, role));
    let drawings: Option<Vec<String>> = ["white", "black"].into_iter().flat_map(side).collect();
    Ok(format!("{:?}", drawings.ok_or_else(|| io::Error::other("Chessground's pieces are not where they were."))?))
}

fn list_files(folder: &Path, route: &str, rows: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, route) = (entry.path(), format!("{route}/{}", entry.file_name().display()));
        if path.is_dir() {
            list_files(&path, &route, rows)?;
        } else {
            let gzipped = gzip(&path)?.map_or("None".into(), |file| format!("Some(include_bytes!({file:?}))"));
            rows.push_str(&format!(
                "File {{ path: {route:?}, plain: include_bytes!({path:?}), gzipped: {gzipped} }},\n"
            ));
        }
    }
    Ok(())
}

/// Writes a compressed copy of a text file beside it.
fn gzip(file: &Path) -> io::Result<Option<PathBuf>> {
    if !file.extension().is_some_and(|kind| ["css", "html", "js", "svg", "txt"].iter().any(|text| kind == *text)) {
        return Ok(None);
    }
    let copy = file.with_added_extension("gz");
    let mut encoder = GzEncoder::new(fs::File::create(&copy)?, Compression::best());
    io::copy(&mut fs::File::open(file)?, &mut encoder)?;
    encoder.finish().map(|_| Some(copy))
}
