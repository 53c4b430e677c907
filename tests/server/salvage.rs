//! Backup and export save every game that is left in a damaged SQLite file, and name the others.

use std::collections::HashSet;
use std::fs;

use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::support::*;

const PAGE_BYTES: usize = 4096;
const GAMES: usize = 24;

struct Fixture {
    bytes: Vec<u8>,
    /// Each game with its PGN.
    games: Vec<(Game, String)>,
}

impl Fixture {
    fn new() -> Fixture {
        let database = Database::sqlite();
        let node = database.serve();
        let games = (0..GAMES).map(|_| node.game(json!({ "name": "Ada" }), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"));
        let games = games.map(|game| (game.clone(), node.get(&game.path("/pgn")).send().unwrap().text().unwrap()));
        let games = games.collect();
        node.stop();
        Fixture { bytes: fs::read(database.file()).unwrap(), games }
    }

    fn damaged(&self, damage: impl FnOnce(&mut Vec<u8>)) -> Database {
        let (database, mut bytes) = (Database::sqlite(), self.bytes.clone());
        damage(&mut bytes);
        database.write(&bytes);
        database
    }

    fn offsets_of(&self, text: &str) -> Vec<usize> {
        (0..self.bytes.len()).filter(|&at| self.bytes[at..].starts_with(text.as_bytes())).collect()
    }

    /// Asserts that each game is exported as it was, or else named. Returns how many are as they were.
    #[track_caller]
    fn count_exported(&self, database: &Database) -> usize {
        let output = touchmove().args(["export", "--db", &database.location()]).output().unwrap();
        let [pgn, message] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let (whole, lost): (Vec<_>, Vec<_>) = self.games.iter().partition(|(_, game)| pgn.contains(game));
        for (game, _) in &lost {
            assert!(message.contains(&game.id) && output.status.code() == Some(2), "{}: {message}", game.id);
        }
        assert!(pgn.matches("[Event ").count() == whole.len() || message.contains('�'), "{pgn}");
        whole.len()
    }
}

#[test]
fn any_one_page_can_be_lost() {
    let fixture = Fixture::new();
    let mut seen = HashSet::new();
    for (number, page) in fixture.bytes.chunks(PAGE_BYTES).enumerate() {
        // Most pages are the identical roots of empty tables and indexes, of which a sample is enough.
        if !seen.insert(page) && !number.is_multiple_of(7) {
            continue;
        }
        // A row has its game's id, a byte for the step's number (none for 0 and 1), and then the step.
        let has_row =
            |id: &[u8]| page.windows(15).any(|it| it.starts_with(id) && it[12..].windows(2).any(|it| it == b"[{"));
        let untouched = fixture.games.iter().filter(|(game, _)| !has_row(game.id.as_bytes())).count();
        let (database, copy) =
            (fixture.damaged(|bytes| bytes[number * PAGE_BYTES..][..PAGE_BYTES].fill(0)), Database::sqlite());
        assert!(fixture.count_exported(&database) >= untouched, "page {number}");

        let output = touchmove().args(["backup", "--db", &database.location(), &copy.location()]).output().unwrap();
        let saved = fixture.count_exported(&copy);
        assert!(saved >= untouched, "page {number}");
        assert_eq!((output.status.code(), output.stdout), (Some(2), format!("Copied {saved} games.\n").into()));
    }
}

#[test]
fn a_damaged_key_is_repaired_from_its_other_copy() {
    let fixture = Fixture::new();
    let mut rng = StdRng::seed_from_u64(1);
    // The id occurs both in the rows and in the index.
    for at in fixture.offsets_of(&fixture.games[7].0.id) {
        let letter = if rng.random() { 0xff } else { b'2' + u8::from(fixture.bytes[at + 3] == b'2') };
        assert_eq!(fixture.count_exported(&fixture.damaged(|bytes| bytes[at + 3] = letter)), GAMES, "byte {at}");
    }
}

#[test]
fn a_damaged_step_loses_one_game_whose_earlier_moves_are_reported() {
    let fixture = Fixture::new();
    let at = *fixture.offsets_of("h5f7").last().unwrap();
    let database = fixture.damaged(|bytes| bytes[at] = 0xff);
    assert_eq!(fixture.count_exported(&database), GAMES - 1);
    let (_, message) = run(touchmove().args(["export", "--db", &database.location()]));
    assert!(message.contains("step 8 is unreadable") && message.contains("3. Qh5 Nf6 *"), "{message}");

    let node = database.serve();
    let mut statuses: Vec<u16> = fixture.games.iter().map(|(game, _)| answer(node.get(&game.path(""))).0).collect();
    statuses.retain(|&status| status != 200);
    assert_eq!(statuses, [500], "the server reports damage, and not a 503 that invites a retry");
}

#[test]
fn a_damaged_name_header_or_schema_loses_no_game_and_truncation_at_most_two() {
    let fixture = Fixture::new();
    let name = *fixture.offsets_of("Ada").last().unwrap();
    let (_, message) =
        run(touchmove().args(["export", "--db", &fixture.damaged(|bytes| bytes[name] = 0xff).location()]));
    assert!(message.contains("is saved, but with one or more characters replaced"), "{message}");

    for at in [0, 16, 28, fixture.offsets_of("entries TEXT")[0], fixture.offsets_of("touchmove_format")[0]] {
        assert_eq!(fixture.count_exported(&fixture.damaged(|bytes| bytes[at] ^= 0x11)), GAMES, "byte {at}");
    }
    let cut = fixture.damaged(|bytes| bytes.truncate(bytes.len() - 100));
    assert!(fixture.count_exported(&cut) >= GAMES - 2);
}

#[test]
fn a_game_with_steps_missing_in_the_middle_is_reported_as_damaged() {
    let database = Database::sqlite();
    let game = database.serve().game(json!({}), "a3 a6 e4 e5");
    database.column("DELETE FROM log WHERE seq IN (2, 3)");
    assert_refused(answer(database.serve().get(&game.path(""))), (500, "damaged"), "record");
}

#[test]
fn a_salvaged_copy_has_the_latest_moves_and_its_running_clocks() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let game = database.serve().game(json!({ "clock": { "initial": 600 } }), "e4 e5");
    let mut bytes = fs::read(database.file()).unwrap();
    // The last page is the root of an empty index, so the write-ahead log does not hold it.
    bytes.rchunks_mut(PAGE_BYTES).next().unwrap().fill(0xaa);
    database.write(&bytes);
    let (status, message) = back_up(&database, &copy);
    assert!(status == 2 && message.contains("no game that it names has lost a move"), "{message}");
    assert_eq!(copy.column("SELECT game FROM deadlines"), [game.id.as_str()]);
    copy.serve().play(&game, "Nf3");
}
