//! What happens to a SQLite file when it is copied, restored, linked or made read-only, or its terminal closes.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::json;

use crate::support::*;

fn with_suffix(database: &Database, suffix: &str) -> PathBuf {
    format!("{}{suffix}", database.location()).into()
}

fn exported(file: &Path) -> String {
    let (status, pgn) = run(touchmove().arg("export").arg("--db").arg(file));
    assert_eq!(status, 0, "{pgn}");
    pgn
}

/// The games in the file alone, as in a copy made without its `-wal`.
fn export_without_wal(database: &Database) -> String {
    let copy = tempfile::NamedTempFile::new().unwrap();
    fs::copy(database.file(), &copy).unwrap();
    run(touchmove().arg("export").arg("--db").arg(copy.path())).1
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Kills a server that has just stored a game, and returns its write-ahead log.
fn crash(database: &Database) -> Vec<u8> {
    database.serve().game(json!({ "name": "Latest" }), "c4");
    fs::read(with_suffix(database, "-wal")).unwrap()
}

/// A database of 30 games, with a backup of each kind: by the command, a plain copy, and one of format 2.
fn with_backups() -> (Database, [Database; 3]) {
    let (database, backups) = (Database::sqlite(), [(); 3].map(|()| Database::sqlite()));
    let node = database.serve();
    (0..30).for_each(|_| drop(node.game(json!({}), "e4")));
    assert_eq!(back_up(&database, &backups[0]), (0, "Copied 30 games.\n".into()));
    node.stop();
    backups[1].write(&fs::read(database.file()).unwrap());
    backups[2].write(include_bytes!("../formats/2.db"));
    (database, backups)
}

#[test]
fn a_backup_is_restored_whole_over_a_crashed_server_by_the_command_or_by_copying() {
    let (database, backups) = with_backups();
    let by_copying = |backup: &Database| database.write(&fs::read(backup.file()).unwrap());
    let by_command = |backup: &Database| {
        fs::remove_file(database.file()).unwrap();
        assert_eq!(back_up(backup, &database).0, 0);
    };
    let restores: [&dyn Fn(&Database); 2] = [&by_copying, &by_command];
    let cases = backups.iter().flat_map(|backup| restores.map(|restore| (backup, restore)));
    for (number, (backup, restore)) in (1..).zip(cases) {
        // Serve it once, so that its stamp differs even from that of the plain copy.
        database.serve().stop();
        let (stale, games) = (crash(&database), exported(&backup.file()));
        restore(backup);
        assert_eq!(exported(&database.file()), games, "read before any server has started, restore {number}");
        database.serve().stop();
        assert_eq!(exported(&database.file()), games, "restore {number}");
        assert!(fs::read(with_suffix(&database, &format!("-wal.stale-{number}"))).unwrap() == stale);
    }
}

#[test]
fn a_new_database_does_not_delete_the_wal_of_a_deleted_one() {
    let database = Database::sqlite();
    let stale = crash(&database);
    fs::remove_file(database.file()).unwrap();
    assert!(database.serve().stop().contains("is set aside as"));
    assert!(fs::read(with_suffix(&database, "-wal.stale-1")).unwrap() == stale);
}

#[test]
fn a_crashed_database_keeps_its_own_wal_wherever_the_two_are_copied() {
    let (database, moved) = (Database::sqlite(), Database::sqlite());
    let wal = crash(&database);
    moved.write(&fs::read(database.file()).unwrap());
    fs::write(with_suffix(&moved, "-wal"), wal).unwrap();
    for database in [database, moved] {
        assert!(!database.serve().stop().contains("set aside"));
        assert!(export_without_wal(&database).contains("Latest"));
    }
}

/// The first release put no stamp in its write-ahead logs.
#[test]
fn a_wal_without_a_stamp_is_applied_only_to_its_own_file() {
    const ADD_GAME: &str = "INSERT INTO log SELECT 'bbbbbbbbbbbb', seq, entries FROM log \
        WHERE game = (SELECT MIN(game) FROM log)";
    let (database, own, other) = (Database::sqlite(), Database::sqlite(), Database::sqlite());
    database.write(include_bytes!("../formats/2.db"));
    let wal = database.wal_after(ADD_GAME);
    own.write(include_bytes!("../formats/2.db"));
    other.write(include_bytes!("../formats/2.db"));
    other.wal_after("UPDATE log SET game = 'zzzzzzzzzzzz' WHERE game = (SELECT MAX(game) FROM log)");
    for (database, game) in [(own, "bbbbbbbbbbbb"), (other, "zzzzzzzzzzzz")] {
        fs::write(with_suffix(&database, "-wal"), &wal).unwrap();
        assert_eq!(database.serve().stop().contains("set aside"), game.starts_with('z'));
        assert!(exported(&database.file()).contains(game));
    }
}

#[test]
fn a_database_in_use_is_not_restored_over() {
    let (database, backup) = (Database::sqlite(), Database::sqlite());
    backup.write(include_bytes!("../formats/2.db"));
    let _node = database.serve();
    fs::remove_file(database.file()).unwrap();
    assert!(back_up(&backup, &database).1.contains("another Touchmove is serving"));
}

#[test]
fn no_move_is_acknowledged_into_a_file_that_was_moved_away_or_replaced() {
    let database = Database::sqlite();
    let node = database.serve();
    let (game, away) = (node.game(json!({}), "e4"), with_suffix(&database, ".away"));
    fs::rename(database.file(), &away).unwrap();
    assert_eq!((node.act(&game, &game.guest, move_at("e5", 1)).0, node.health()), (503, 503));
    fs::rename(&away, database.file()).unwrap();
    node.play(&game, "e5");

    fs::write(&away, include_bytes!("../formats/2.db")).unwrap();
    let backup = exported(&away);
    fs::rename(&away, database.file()).unwrap();
    assert_eq!(node.act(&game, &game.host, move_at("Nf3", 2)).0, 503);
    assert!(node.stop().contains("deleted, moved or replaced"));
    database.serve().stop();
    assert_eq!(exported(&database.file()), backup);
}

#[test]
fn the_file_is_complete_without_its_wal_after_a_start_when_idle_and_when_the_terminal_closes() {
    let database = Database::sqlite();
    crash(&database);
    let mut node = database.serve();
    assert!(export_without_wal(&database).contains("Latest"));

    let game = node.game(json!({ "clock": { "initial": 600 } }), "e4 e5");
    eventually(|| export_without_wal(&database).contains("e5").then_some(()));

    node.play(&game, "Nf3");
    node.signal("HUP");
    assert!(node.process.wait().unwrap().success());
    assert!(export_without_wal(&database).contains("Nf3") && !with_suffix(&database, "-wal").exists());
}

#[test]
fn under_nohup_the_server_outlives_its_terminal() {
    let database = Database::sqlite();
    let mut nohup = Command::new("nohup");
    let node = Node::start(nohup.args([env!("CARGO_BIN_EXE_touchmove"), "--db", &database.location()]));
    node.signal("HUP");
    node.game(json!({}), "e4 e5 Nf3");
    assert_eq!(http_client().get(&node.url).send().unwrap().status(), 200);
}

#[test]
fn a_second_server_cannot_open_the_file_through_a_link() {
    let database = Database::sqlite();
    let _first = database.serve();
    let (soft, hard) = (Database::sqlite(), Database::sqlite());
    for link in [&soft, &hard] {
        fs::create_dir(link.folder()).unwrap();
    }
    symlink(database.file(), soft.file()).unwrap();
    fs::hard_link(database.file(), hard.file()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| soft.assert_not_served("another Touchmove is serving"));
        if cfg!(target_os = "linux") {
            hard.assert_not_served("another Touchmove is serving");
        }
    });
}

#[test]
fn databases_and_backups_can_be_read_only_by_their_owner() {
    let (database, backup) = (Database::sqlite(), Database::sqlite());
    let node = database.serve();
    node.create(json!({}));
    assert_eq!(back_up(&database, &backup).0, 0);
    for folder in [database.folder(), backup.folder()] {
        assert_eq!(mode(&folder), 0o700);
        names_in(&folder).iter().for_each(|name| assert_eq!(mode(&folder.join(name)), 0o600, "{name}"));
    }
    node.stop();
    for (before, after) in [(0o644, 0o600), (0o640, 0o640)] {
        set_mode(&database.file(), before);
        let node = database.serve();
        assert_eq!([mode(&database.file()), mode(&with_suffix(&database, "-wal"))], [after; 2]);
        node.stop();
    }
}

#[test]
fn a_read_only_folder_can_be_read_and_is_not_served() {
    let (database, backups) = with_backups();
    let crashed = Database::sqlite();
    let wal = crash(&database);
    crashed.write(&fs::read(database.file()).unwrap());
    fs::write(with_suffix(&crashed, "-wal"), wal).unwrap();
    for (source, games) in [(&backups[0], 30), (&backups[1], 30), (&crashed, 31), (&database, 31)] {
        let names = names_in(&source.folder());
        names.iter().for_each(|name| set_mode(&source.folder().join(name), 0o400));
        set_mode(&source.folder(), 0o500);
        let target = Database::sqlite();
        let copied = run(unprivileged().args(["backup", "--db", &source.location(), &target.location()]));
        let served = run(unprivileged().args(["--no-open", "--listen", "127.0.0.1:0", "--db", &source.location()]));
        set_mode(&source.folder(), 0o700);
        assert_eq!(copied, (0, format!("Copied {games} games.\n")));
        assert!(served.0 == 2 && served.1.contains("read-only"), "{served:?}");
        assert_eq!(names_in(&source.folder()), names);
    }
}

#[test]
fn an_interrupted_backup_leaves_nothing() {
    let (database, backup) = (Database::sqlite(), Database::sqlite());
    database.serve().game(json!({}), "e4");
    database.column(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40000)
        INSERT INTO reviews SELECT i, printf('%100s', '') FROM n",
    );
    fs::create_dir(backup.folder()).unwrap();
    for signal in ["INT", "TERM", "HUP"] {
        let mut command = touchmove();
        let process = command.args(["backup", "--db", &database.location(), &backup.location()]);
        let process = process.stdout(File::create("/dev/null").unwrap()).stderr(Stdio::piped()).spawn().unwrap();
        while names_in(&backup.folder()).is_empty() {
            std::thread::yield_now();
        }
        send_signal(&process, signal);
        let message = String::from_utf8(process.wait_with_output().unwrap().stderr).unwrap();
        assert!(message.contains("interrupted"), "{message}");
        assert_eq!(names_in(&backup.folder()), [""; 0]);
    }
}
