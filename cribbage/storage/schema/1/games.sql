-- A game is its record. The other columns summarise it from `seat`, so that lists and
-- statistics never replay one. The two long texts come last, where a scan need not read them.
CREATE TABLE games (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    slot TEXT NOT NULL,
    updated REAL NOT NULL,
    finished REAL,
    variant TEXT NOT NULL,
    target INTEGER NOT NULL,
    level TEXT NOT NULL,
    people TEXT NOT NULL,
    seat INTEGER NOT NULL,
    my_score INTEGER NOT NULL,
    their_score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    games_won INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    take_backs INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    pegged INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    hand_points INTEGER NOT NULL,
    cribs INTEGER NOT NULL,
    crib_points INTEGER NOT NULL,
    best_hand INTEGER NOT NULL,
    counts INTEGER NOT NULL,
    counts_right INTEGER NOT NULL,
    state TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (profile, id)
);

CREATE INDEX games_by_slot ON games (slot, profile, updated);
CREATE INDEX games_by_finish ON games (profile, finished);

CREATE TABLE table_settings (
    profile TEXT NOT NULL,
    slot TEXT NOT NULL,
    updated REAL NOT NULL,
    settings TEXT NOT NULL,
    PRIMARY KEY (profile, slot)
);
