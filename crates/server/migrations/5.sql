-- Puzzles that the host has added to those in the binary. The columns up to `opening_tags` are lichess's.
CREATE TABLE imported_puzzles (
    id TEXT PRIMARY KEY,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    popularity BIGINT NOT NULL,
    plays BIGINT NOT NULL,
    themes TEXT NOT NULL,
    game_url TEXT NOT NULL,
    opening_tags TEXT NOT NULL,
    -- The rating in steps of 50. With so few steps, an import adds to the index in few places.
    band BIGINT NOT NULL,
    -- A bit for each theme that can be chosen.
    theme_bits BIGINT NOT NULL
);
CREATE INDEX imported_puzzles_by_band ON imported_puzzles (band, id, theme_bits);

-- The rating that a puzzle, built-in or imported, has reached on this server.
CREATE TABLE puzzle_ratings (
    puzzle TEXT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    plays BIGINT NOT NULL
);

-- A player's Glicko-2 rating for puzzles.
CREATE TABLE solver_ratings (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL
);

-- A player's first result at a puzzle, and when it comes back.
CREATE TABLE puzzle_results (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    is_solved BOOLEAN NOT NULL,
    theme_bits BIGINT NOT NULL,
    at BIGINT NOT NULL,
    -- How often it has been solved when due since its last miss.
    repetitions BIGINT NOT NULL,
    due_at BIGINT,
    PRIMARY KEY (player, puzzle)
);

-- A set of tasks that a coach has given to a club. It never changes.
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    task_count BIGINT NOT NULL,
    -- As JSON.
    tasks TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX homework_by_club ON homework (club, created_at);

CREATE TABLE homework_results (
    homework TEXT NOT NULL REFERENCES homework (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    task BIGINT NOT NULL,
    is_solved BOOLEAN NOT NULL,
    -- As JSON.
    tries TEXT NOT NULL,
    PRIMARY KEY (homework, player, task)
);
CREATE INDEX homework_results_by_player ON homework_results (player);
