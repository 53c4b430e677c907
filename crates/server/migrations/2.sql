-- What the engine found in a game, by a hash of its first position and its moves. A row that is deleted is made again.
CREATE TABLE reviews (
    moves TEXT PRIMARY KEY,
    notes TEXT NOT NULL
);
