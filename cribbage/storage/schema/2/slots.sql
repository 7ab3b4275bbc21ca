-- The game that was last played in each slot on this machine. Dates cannot say, because an import
-- brings its own. There is no `updated`, so it is left out of exports.
CREATE TABLE slots (
    profile TEXT NOT NULL,
    slot TEXT NOT NULL,
    game TEXT NOT NULL,
    known TEXT NOT NULL,  -- JSON: the ids of the other games that could have been resumed then
    PRIMARY KEY (profile, slot)
);
