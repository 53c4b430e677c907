-- A collection of the games library. The host's has no owner.
CREATE TABLE collections (
    id TEXT PRIMARY KEY,
    owner TEXT REFERENCES players (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The same for each try of the request that made it.
    key TEXT NOT NULL,
    -- The secret that lets anybody read it.
    link TEXT UNIQUE,
    -- Whether every player of the server can read it.
    is_open BOOLEAN NOT NULL,
    games BIGINT NOT NULL,
    last_number BIGINT NOT NULL,
    segment_bytes BIGINT NOT NULL,
    row_bytes BIGINT NOT NULL,
    -- It rises with each change to the collection's rows in `library_games`.
    row_revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (owner, key)
);

CREATE TABLE collection_clubs (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    club TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    PRIMARY KEY (collection, club)
);
CREATE INDEX collection_clubs_by_club ON collection_clubs (club);

-- A game that was added by itself, or an imported one that has been changed.
CREATE TABLE library_games (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    -- The same for each try of the request that added it.
    key TEXT,
    -- The owner's colour, in a game played on this server.
    is_white BOOLEAN,
    -- The two halves of the rules crate's packed game. Both are NULL once it is deleted, so that its key stays taken.
    line BYTEA,
    details BYTEA,
    -- In a game played on this server, it is the same as `revision` until the owner changes the game.
    filed_revision BIGINT,
    PRIMARY KEY (collection, number),
    UNIQUE (collection, key)
);

-- Up to 65,536 imported games with their index. One that has no collection is being imported, or waits to be removed.
CREATE TABLE library_segments (
    id BIGINT PRIMARY KEY,
    collection TEXT REFERENCES collections (id) ON DELETE SET NULL,
    -- Until then, its import counts as running.
    held_until BIGINT NOT NULL,
    first_number BIGINT NOT NULL,
    layout BYTEA NOT NULL,
    -- The games that have since been changed or deleted.
    hidden BYTEA NOT NULL
);
CREATE INDEX library_segments_by_collection ON library_segments (collection);

-- The blocks of games, columns and index pages of the segments. An id begins with the bits of its segment's id.
CREATE TABLE library_parts (
    id BIGINT PRIMARY KEY,
    data BYTEA NOT NULL
);

-- A collection's games and variations, as the moves that a player means to play with one colour.
CREATE TABLE repertoires (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_white BOOLEAN NOT NULL,
    -- The progress outlives it, so that another can take its place.
    collection TEXT REFERENCES collections (id) ON DELETE SET NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX repertoires_by_player ON repertoires (player);
CREATE INDEX repertoires_by_collection ON repertoires (collection);

-- The move that the player knows in one position of a repertoire, and when it is asked again.
CREATE TABLE learned_moves (
    repertoire TEXT NOT NULL REFERENCES repertoires (id) ON DELETE CASCADE,
    position_key BIGINT NOT NULL,
    uci TEXT NOT NULL,
    repetitions BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (repertoire, position_key)
);

-- The games that wait for a review in the background. A player's rows are taken in the order of `place`.
CREATE TABLE review_queue (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- The key in `reviews`, and the first position and moves as JSON.
    moves TEXT NOT NULL,
    line TEXT NOT NULL,
    place BIGINT NOT NULL,
    -- A node that is reviewing the game keeps this in the future.
    taken_until BIGINT NOT NULL,
    PRIMARY KEY (player, moves)
);
CREATE INDEX review_queue_in_order ON review_queue (player, place);
CREATE INDEX review_queue_by_moves ON review_queue (moves);

-- A game's version rises when a copy of it would read differently: with a name, or with a coach's correction. Each seat
-- has the version that is in its player's collection of played games, or 0.
ALTER TABLE games ADD COLUMN version BIGINT NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN host_filed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guest_filed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_to_file_by_host ON games (host, ended_at) WHERE host_half_points IS NOT NULL AND host_filed < version;
CREATE INDEX games_to_file_by_guest ON games (guest, ended_at) WHERE host_half_points IS NOT NULL AND guest_filed < version;
