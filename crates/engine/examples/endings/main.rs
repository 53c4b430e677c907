//! Solves every ending of three and four men, or the rook endings of the drills, and writes the tables that
//! the engine holds.

mod encoder;
mod geometry;
mod rook_solver;
mod solver;

use std::{fs, io, path::PathBuf};

use clap::Parser;
use encoder::{ANY, Allowed};
use solver::{Placement, Solution, Solver};
use touchmove_engine::training::{
    coding::CELLS,
    layout::{Content, Material, TABLES, Table, precedence, swaps_colors},
    rook_layout,
};
use touchmove_rules::{Color, Piece, Role};

#[derive(Parser)]
struct Arguments {
    /// The file to write
    output: PathBuf,
    /// Solve the drills' part of rook and pawn against rook
    #[arg(long)]
    rooks: bool,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    fs::write(arguments.output, if arguments.rooks { rook_endings() } else { small_endings() })
}

fn small_endings() -> Vec<u8> {
    let (mut solver, mut file) = (Solver::default(), vec![0; 4 * TABLES]);
    for material in materials() {
        let solution = solver.solve(material);
        let encode = |content| {
            let turns = Color::ALL.into_iter().filter(|&turn| !swaps_colors(material, turn));
            let tables = turns.map(|turn| Table { material, turn, content });
            let encode =
                |table: Table| encoder::encode(material, &|block| table.parent(block), &blocks(table, &solution));
            tables.map(|table| (table, encode(table))).collect::<Vec<_>>()
        };
        let distances = encode(Content::Distances).into_iter().min_by_key(|(_, bytes)| bytes.len());
        let before = file.len();
        for (table, bytes) in encode(Content::Results).into_iter().chain(distances) {
            append_table(&mut file, table.number(), &bytes);
        }
        let name: String = material.iter().flatten().map(|piece| piece.letter()).collect();
        let longest = solution.distances.as_flattened().iter().max().unwrap_or(&0);
        println!("{name:2} {:7} bytes, up to {longest} plies", file.len() - before);
    }
    file
}

fn rook_endings() -> Vec<u8> {
    let (mut solver, mut file) = (Solver::default(), vec![0; 4 * rook_layout::EXTRA_MEN.len()]);
    let mut slices = Vec::new();
    for (number, (role, square)) in rook_layout::EXTRA_MEN.into_iter().enumerate() {
        let slice = rook_solver::solve(&mut solver, (role, square), &slices);
        let bytes = encoder::encode(rook_layout::ROOKS, &rook_layout::parent, &rook_blocks(role, &slice));
        append_table(&mut file, number, &bytes);
        let longest = slice.iter().flat_map(|solved| solved.distances).max().unwrap_or(0);
        println!("{role:?} on {square}: {} bytes, up to {longest} plies", bytes.len());
        slices.push(((role, square), slice));
    }
    file
}

fn append_table(file: &mut Vec<u8>, number: usize, bytes: &[u8]) {
    let offset = u32::try_from(file.len()).expect("the file has a few megabytes");
    file[4 * number..][..4].copy_from_slice(&offset.to_le_bytes());
    file.extend(bytes);
}

/// The materials that are stored, each after those that it leads to.
fn materials() -> Vec<Material> {
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    let pieces = || Color::ALL.into_iter().flat_map(move |color| roles.map(|role| Some(Piece { color, role })));
    let pairs = pieces().flat_map(|first| pieces().chain([None]).map(move |second| [first, second]));
    let mut materials: Vec<Material> =
        pairs.filter(|&pair| precedence(pair[0]) >= precedence(pair[1]) && !swaps_colors(pair, Color::White)).collect();
    materials.sort_by_key(|material| {
        let pieces = material.iter().flatten();
        (pieces.clone().count(), pieces.filter(|piece| piece.role == Role::Pawn).count())
    });
    materials
}

/// What each cell of the table may hold.
fn blocks(table: Table, solution: &Solution) -> Vec<[Allowed; CELLS]> {
    let mut blocks = vec![[ANY; CELLS]; table.blocks()];
    for white_king in (0..64).filter(|square| square % 8 < 4) {
        for [first, second] in (0..64).flat_map(|first| (0..64).map(move |second| [first, second])) {
            let index = Placement::new(table.material, [white_king, first, second], table.turn).index();
            let (results, zeroing) = (solution.results[index], solution.zeroing[index]);
            for black_king in geometry::squares(results.legal) {
                let squares = [white_king, black_king, first, second];
                if table.stored_form(squares) != squares {
                    continue;
                }
                let is_in = |set: u64| set & geometry::bit(black_king) != 0;
                let (block, cell) = table.locate(squares);
                blocks[block][cell] = match table.content {
                    Content::Results if is_in(zeroing.wins_by_capture) => [0, 2],
                    Content::Results if is_in(results.won) => [2, 2],
                    Content::Results if is_in(results.lost) => [0, 0],
                    Content::Results => [u8::from(!is_in(zeroing.draws_by_capture)), 1],
                    Content::Distances if is_in(zeroing.wins) || !is_in(results.won | results.lost) => ANY,
                    Content::Distances => [solution.distances[index][usize::from(black_king)]; 2],
                };
            }
        }
    }
    blocks
}

/// What each cell of a table of the rook endings may hold.
fn rook_blocks(extra: Role, slice: &rook_solver::Slice) -> Vec<[Allowed; CELLS]> {
    use rook_layout::{DRAW, WIN};
    let mut blocks = vec![[ANY; CELLS]; rook_layout::BLOCKS];
    for white_king in 0..64 {
        for [white_rook, black_rook] in (0..64).flat_map(|first| (0..64).map(move |second| [first, second])) {
            let solved = &slice[rook_solver::slice_index(white_king, white_rook, black_rook)];
            for black_king in geometry::squares(solved.results.legal & !solved.zeroing.wins_by_capture) {
                let is_in = |set: u64| set & geometry::bit(black_king) != 0;
                let (block, cell) = rook_layout::locate([white_king, black_king, white_rook, black_rook]);
                blocks[block][cell] = match extra {
                    _ if is_in(solved.results.won) => [WIN; 2],
                    _ if is_in(solved.zeroing.draws_by_capture) => [0, DRAW],
                    _ if !is_in(solved.results.lost) => [DRAW; 2],
                    Role::Pawn => [solved.distances[usize::from(black_king)]; 2],
                    _ => [0; 2],
                };
            }
        }
    }
    blocks
}
