-- What was answered to each puzzle. A puzzle is named by its position, and its kind, theme and
-- difficulty are kept here too, so that a row means the same when the set has changed.
CREATE TABLE puzzle_answers (
    profile TEXT NOT NULL,
    occasion TEXT NOT NULL,  -- "try 1", "try 2"..., "day 2031-05-17", or "set " and an assignment
    position TEXT NOT NULL,
    kind TEXT NOT NULL,
    theme TEXT NOT NULL,
    difficulty INTEGER NOT NULL,
    cards TEXT NOT NULL,
    correct INTEGER NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (profile, position, occasion)
);
