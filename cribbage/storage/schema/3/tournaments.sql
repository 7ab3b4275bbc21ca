-- In a class's own file.

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    plan TEXT NOT NULL,  -- JSON
    created REAL NOT NULL,
    ended REAL
);

CREATE TABLE pairings (
    id TEXT PRIMARY KEY,  -- also that of its shared table, if it has one
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    first TEXT NOT NULL,  -- a pupil, who may since have been removed
    second TEXT,          -- null for Quincy or, at real boards, a bye
    typed TEXT,           -- JSON: the scores that the teacher gave, or [] for no result
    choices TEXT          -- JSON: for each seat, how many choices it made and the points they lost
);
