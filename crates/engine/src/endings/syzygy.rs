//! The host's Syzygy files, which every search of the process uses.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock, PoisonError, RwLock},
};

use shakmaty::{CastlingMode, Chess, FromSetup, PositionError, Setup};
use shakmaty_syzygy::{Syzygy, Tablebase, Wdl};
use touchmove_rules::{Color, Position};

use super::outcome::Outcome;

static IN_USE: RwLock<Option<Arc<SyzygyTables>>> = RwLock::new(None);

pub struct SyzygyTables {
    tables: Tablebase<Chess>,
    /// A sentence about the first file that could not be probed.
    fault: OnceLock<String>,
}

/// What [`use_syzygy`] found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SyzygyFiles {
    /// The files of results and of distances.
    pub count: usize,
    /// The most men in any of them.
    pub max_men: usize,
}

impl fmt::Display for SyzygyFiles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let files = if self.count == 1 { "file" } else { "files" };
        write!(formatter, "Found {} Syzygy {files}, for up to {} men.", self.count, self.max_men)
    }
}

/// Why [`use_syzygy`] refused its folders.
#[derive(Debug, thiserror::Error)]
pub enum SyzygyError {
    /// A folder or a file cannot be read.
    #[error("Cannot read \"{0}\" for Syzygy tables: {1}.")]
    Unreadable(PathBuf, io::Error),
    /// A folder has no tables.
    #[error("There are no Syzygy tables, such as KRPvKR.rtbw, in \"{0}\".")]
    Empty(PathBuf),
    /// A file has the name of a table, but not the size or the first bytes of one.
    #[error("The Syzygy table \"{0}\" is damaged or incomplete. Download it again, or remove it.")]
    Damaged(PathBuf),
    /// There are files of distances, which are of no use alone.
    #[error("The Syzygy folders have only .rtbz files. The .rtbw files are needed too.")]
    NoResults,
}

/// Makes every later search of this process use the tables in these folders, in place of any earlier ones. After an
/// error, the earlier ones stay in use.
pub fn use_syzygy(folders: &[PathBuf]) -> Result<SyzygyFiles, SyzygyError> {
    let (mut tables, mut added) = (Tablebase::new(), Vec::new());
    for folder in folders {
        let unreadable = |error| SyzygyError::Unreadable(folder.clone(), error);
        let count_before = added.len();
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            if add_file(&mut tables, &path)? {
                added.push(path);
            }
        }
        if added.len() == count_before {
            return Err(SyzygyError::Empty(folder.clone()));
        }
    }
    if !added.is_empty() && !added.iter().any(|path| has_results(path)) {
        return Err(SyzygyError::NoResults);
    }
    let files = SyzygyFiles { count: added.len(), max_men: tables.max_pieces() };
    *IN_USE.write().unwrap_or_else(PoisonError::into_inner) =
        (files.count > 0).then(|| Arc::new(SyzygyTables { tables, fault: OnceLock::new() }));
    Ok(files)
}

/// Returns false if the file is not named as a table.
fn add_file(tables: &mut Tablebase<Chess>, path: &Path) -> Result<bool, SyzygyError> {
    let mut magic = [0; 4];
    let expected = if has_results(path) { Chess::TBW.magic } else { Chess::TBZ.magic };
    match tables.add_file(path).and_then(|()| File::open(path)?.read_exact(&mut magic)) {
        Ok(()) if magic == expected => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(false),
        Err(error) if error.kind() != io::ErrorKind::InvalidData => Err(SyzygyError::Unreadable(path.into(), error)),
        _ => Err(SyzygyError::Damaged(path.into())),
    }
}

fn has_results(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == Chess::TBW.ext)
}

pub fn in_use() -> Option<Arc<SyzygyTables>> {
    IN_USE.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// A sentence about a Syzygy file whose damage a search has met, if there is one. Searches go on without that file.
pub fn syzygy_fault() -> Option<String> {
    in_use()?.fault.get().cloned()
}

impl SyzygyTables {
    pub fn max_men(&self) -> u32 {
        self.tables.max_pieces() as u32
    }

    /// The result for the side to move with the halfmove clock at 0. A win that takes too long is a draw.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        Some(match self.unless_faulty(self.tables.probe_wdl_after_zeroing(&convert(position)?))? {
            Wdl::Loss => Outcome::Loss,
            Wdl::BlessedLoss | Wdl::Draw | Wdl::CursedWin => Outcome::Draw,
            Wdl::Win => Outcome::Win,
        })
    }

    /// The plies to the next capture, pawn move or mate. Some files round it down by one.
    pub fn distance(&self, position: &Position) -> Option<u32> {
        if position.is_checkmate() {
            return Some(0);
        }
        Some(self.unless_faulty(self.tables.probe_dtz(&convert(position)?))?.ignore_rounding().0.unsigned_abs())
    }

    fn unless_faulty<T>(&self, probed: Result<T, shakmaty_syzygy::SyzygyError>) -> Option<T> {
        if let Err(shakmaty_syzygy::SyzygyError::ProbeFailed { material, .. }) = &probed {
            self.fault.get_or_init(|| {
                let fault = format!("The Syzygy table {material} is damaged or cannot be read, and is not used.");
                tracing::warn!("{fault}");
                fault
            });
        }
        probed.ok()
    }
}

/// The library's form of a position, unless it has castling rights, which no table has.
fn convert(position: &Position) -> Option<Chess> {
    if position.castling_bits() != 0 {
        return None;
    }
    let square = |square: touchmove_rules::Square| shakmaty::Square::new(square as u32);
    let color = |color| shakmaty::Color::from_white(color == Color::White);
    let mut setup =
        Setup { turn: color(position.turn()), ep_square: position.en_passant_square().map(square), ..Setup::empty() };
    for (at, piece) in position.pieces() {
        setup.board.set_piece_at(square(at), shakmaty::Role::ALL[piece.role as usize].of(color(piece.color)));
    }
    Chess::from_setup(setup, CastlingMode::Standard).or_else(PositionError::ignore_impossible_check).ok()
}
