-- Which player of a finished or added game the person says they were. Null: it is not their game.
CREATE TABLE game_marks (
    profile TEXT NOT NULL,
    game TEXT NOT NULL,
    updated REAL NOT NULL,
    seat INTEGER,
    PRIMARY KEY (profile, game)
);
