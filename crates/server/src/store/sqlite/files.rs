//! The database's file and those beside it: their names, their permissions, and the lock that admits one server.

use std::{
    fs::{self, DirBuilder, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use crate::store::OpenError;

/// Long enough for a server that was just told to stop.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The file whose name is the database's plus `suffix`, such as `-wal`.
pub fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Options that create a file for its owner alone. SQLite gives the files beside it the same permissions.
fn owner_only_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// The absolute path that a name resolves to, whether or not a file is there.
pub fn follow_links(given: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(given)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.with_file_name(target);
    }
    Ok(path)
}

pub fn create_folder_for(file: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    file.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

/// Makes a new or renamed file's name durable, on systems that can open a folder.
pub fn sync_folder_of(file: &Path) {
    let _ = File::open(file.with_file_name(".")).and_then(|folder| folder.sync_all());
}

/// Whether SQLite can both write the file and create its own beside it.
pub fn is_writable(database: &Path) -> bool {
    OpenOptions::new().write(true).open(database).is_ok() && is_folder_writable(database)
}

pub fn is_folder_writable(database: &Path) -> bool {
    tempfile::tempfile_in(database.with_file_name(".")).is_ok()
}

/// Held while serving. It must outlive SQLite's connections, whose own locks end when any handle to the file closes.
pub struct ServerLock {
    _on_name: File,
    on_file: File,
    path: PathBuf,
}

impl ServerLock {
    /// Fails if the file has been deleted or replaced. SQLite would keep writing to the old file, and lose the moves.
    #[cfg(unix)]
    pub fn check_file_in_place(&self) -> io::Result<()> {
        use std::os::unix::fs::MetadataExt;
        let identity = |metadata: fs::Metadata| (metadata.dev(), metadata.ino());
        if fs::metadata(&self.path).map(identity).ok() == Some(identity(self.on_file.metadata()?)) {
            return Ok(());
        }
        Err(io::Error::other("its file was deleted, moved or replaced; put it back, or restart the server"))
    }

    /// Windows does not allow a file that SQLite has open to be deleted or replaced.
    #[cfg(not(unix))]
    pub fn check_file_in_place(&self) -> io::Result<()> {
        let _ = (&self.on_file, &self.path);
        Ok(())
    }
}

/// Creates the file if it is missing, and locks it. Returns its real path, since SQLite follows symbolic links too.
pub async fn lock_for_serving(given: &Path) -> Result<(PathBuf, ServerLock), OpenError> {
    if given.is_dir() {
        return Err(io::Error::other("it is a folder").into());
    }
    let cannot_write = |error: io::Error| match error.kind() {
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => OpenError::ReadOnly(error),
        _ => error.into(),
    };
    let path = follow_links(given)?;
    create_folder_for(&path).map_err(cannot_write)?;
    let on_file = owner_only_options().open(&path).map_err(cannot_write)?;
    // The name is locked as well as the file, because a deleted database's server still uses the `-wal` of that name.
    let on_name = owner_only_options().open(with_suffix(&path, ".lock")).map_err(cannot_write)?;
    wait_until_free(|| is_held_elsewhere(on_name.try_lock()) || is_locked_through_hard_link(&on_file)).await?;
    Ok((path.clone(), ServerLock { _on_name: on_name, on_file, path }))
}

/// Stops a server from starting on this path while a backup is being restored to it.
pub async fn lock_name(database: &Path) -> Result<Option<File>, OpenError> {
    let Ok(lock) = File::open(with_suffix(database, ".lock")) else { return Ok(None) };
    wait_until_free(|| is_held_elsewhere(lock.try_lock_shared())).await?;
    Ok(Some(lock))
}

pub fn is_being_served(database: &Path) -> bool {
    match File::open(with_suffix(database, ".lock")) {
        Ok(lock) => is_held_elsewhere(lock.try_lock_shared()),
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}

/// Other errors are ignored, so that a file system without locks still works.
fn is_held_elsewhere(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

async fn wait_until_free(is_taken: impl Fn() -> bool) -> Result<(), OpenError> {
    let started_at = Instant::now();
    while is_taken() {
        if started_at.elapsed() > LOCK_TIMEOUT {
            return Err(OpenError::InUse);
        }
        tokio::time::sleep(LOCK_POLL_INTERVAL).await;
    }
    Ok(())
}

/// Tries to lock one byte that SQLite never locks. A lock on the whole file would block SQLite on NFS.
#[cfg(target_os = "linux")]
fn is_locked_through_hard_link(database: &File) -> bool {
    use nix::{
        errno::Errno,
        fcntl::{FcntlArg, fcntl},
        libc,
    };
    let byte =
        libc::flock { l_type: libc::F_WRLCK as _, l_whence: libc::SEEK_SET as _, l_start: 0, l_len: 1, l_pid: 0 };
    matches!(fcntl(database, FcntlArg::F_OFD_SETLK(&byte)), Err(Errno::EAGAIN | Errno::EACCES))
}

/// Other systems have no lock that belongs to one handle and does not disturb SQLite's locks.
#[cfg(not(target_os = "linux"))]
fn is_locked_through_hard_link(_database: &File) -> bool {
    false
}

/// Restricts a file that every user can access to its owner. A file that only its group can also access is left alone.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    use std::os::unix::fs::PermissionsExt;
    for file in ["", "-wal", "-shm", ".lock"].map(|suffix| with_suffix(database, suffix)) {
        if let Ok(mode) = fs::metadata(&file).map(|metadata| metadata.permissions().mode())
            && mode & 0o007 != 0
        {
            // It fails on somebody else's file, and on a file system without permissions.
            let _ = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o700));
        }
    }
}

/// A user's folders are private already.
#[cfg(not(unix))]
pub fn make_private(_database: &Path) {}

/// Renames a journal that belongs to another database, which SQLite would otherwise apply to this one.
pub fn set_aside(database: &Path, suffix: &str) -> io::Result<()> {
    let journal = with_suffix(database, suffix);
    if !fs::metadata(&journal).is_ok_and(|metadata| metadata.len() > 0) {
        return Ok(());
    }
    let mut names = (1..).map(|number| with_suffix(&journal, &format!(".stale-{number}")));
    let name = names.find(|name| !name.exists()).expect("some number is free");
    fs::rename(&journal, &name)?;
    // The `-shm` is only an index of the write-ahead log.
    let _ = fs::remove_file(with_suffix(database, "-shm"));
    make_private(&name);
    sync_folder_of(database);
    tracing::warn!("{} was left by an earlier database, and is set aside as {}", journal.display(), name.display());
    Ok(())
}
