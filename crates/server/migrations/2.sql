-- The log of each game. Each row holds the entries, as JSON, that one action added.
CREATE TABLE log (
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (game, seq)
);

-- When the flag falls in each game whose clock runs. Times are milliseconds since 1970.
CREATE TABLE deadlines (
    game TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- One row: the last time at which a server is known to have been serving.
CREATE TABLE heartbeat (
    at BIGINT NOT NULL
);
INSERT INTO heartbeat VALUES (0);

-- Gaps in the heartbeat. No player is charged for them.
CREATE TABLE outages (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);

-- The engine's review of a game, keyed by a hash of its first position and moves. A deleted row is computed again.
CREATE TABLE reviews (
    moves TEXT PRIMARY KEY,
    notes TEXT NOT NULL
);
