-- A player has no account: only a name, an animal, and the credentials below. Times are milliseconds since 1970.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT,
    animal TEXT NOT NULL,
    -- A hash of the secret picture, the wrong guesses since the last right one, and until when no more are taken.
    picture TEXT,
    misses BIGINT NOT NULL,
    locked_until BIGINT NOT NULL,
    shows_ratings BOOLEAN NOT NULL,
    mutes_stickers BOOLEAN NOT NULL,
    progress_revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

-- A browser, by the hash of its cookie.
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    is_shared BOOLEAN NOT NULL
);

-- A personal link, a token, or a player's approval on a device. Of each secret there is only a hash.
CREATE TABLE credentials (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    -- On a device it is NULL while the player has not entered.
    hash TEXT UNIQUE,
    -- The credential that was used to make this one.
    parent TEXT REFERENCES credentials (id) ON DELETE CASCADE,
    device TEXT REFERENCES devices (id) ON DELETE CASCADE,
    -- With the device's cookie, it gives the token again.
    nonce TEXT,
    is_limited BOOLEAN NOT NULL,
    expires_at BIGINT,
    created_at BIGINT NOT NULL,
    UNIQUE (device, player)
);
CREATE INDEX credentials_by_player ON credentials (player);
CREATE INDEX credentials_by_parent ON credentials (parent);

-- Solved exercises and mistakes to retry. Each value is JSON.
CREATE TABLE progress (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (player, key)
);

-- A summary of each game that has a player or is played over days. It is written together with a step of the log.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    host TEXT,
    guest TEXT,
    host_name TEXT,
    guest_name TEXT,
    -- False while the guest is only invited or challenged.
    has_guest BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    ended_at BIGINT,
    host_half_points BIGINT,
    is_tuned BOOLEAN NOT NULL,
    is_over_days BOOLEAN NOT NULL,
    -- Only in a game over days. The table `deadlines` has no index, and is for the few games in one sitting.
    deadline BIGINT,
    -- Set by the step that ends a rated game, and cleared together with the change of the ratings.
    awaits_rating BOOLEAN NOT NULL,
    -- How many steps the summary covers.
    seq BIGINT NOT NULL,
    summary TEXT NOT NULL
);
CREATE INDEX games_by_host ON games (host, ended_at);
CREATE INDEX games_by_guest ON games (guest, ended_at);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_in_play_over_days ON games (id) WHERE is_over_days AND ended_at IS NULL;
CREATE INDEX games_awaiting_rating ON games (ended_at) WHERE awaits_rating;

-- A player's Glicko-2 rating after each rated game. The row with the highest number is the current one.
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    at BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, number),
    UNIQUE (player, game)
);

-- A browser's subscription to Web Push. It ends with the credential that made it.
CREATE TABLE push_subscriptions (
    credential TEXT PRIMARY KEY REFERENCES credentials (id) ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    -- The page's origin, if that is on HTTPS. Push services take it as the sender's contact.
    site TEXT,
    saved_at BIGINT NOT NULL
);

-- Values that all nodes share, each drawn when it is first needed.
CREATE TABLE server_values (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
