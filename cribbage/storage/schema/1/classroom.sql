-- The classroom. None of this is personal to a profile, so it is never exported with one.

-- In the school's file, which all classes share.

CREATE TABLE teacher_key (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    secret TEXT NOT NULL
);

CREATE TABLE sign_ins (
    device TEXT PRIMARY KEY,
    tab TEXT,  -- null if the pupil asked to be remembered
    class_code TEXT NOT NULL,
    personal_code TEXT NOT NULL,
    used REAL NOT NULL
);

CREATE TABLE wrong_guesses (
    device TEXT NOT NULL,
    address TEXT NOT NULL,
    made REAL NOT NULL
);

-- In a class's own file. A pupil's id is the profile of their lessons, drills and games.

CREATE TABLE class_details (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    name TEXT NOT NULL,
    joining INTEGER NOT NULL DEFAULT 1,
    created REAL NOT NULL
);

CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    nickname TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    code TEXT NOT NULL UNIQUE,
    seen REAL,
    assignment TEXT,
    since REAL,
    hand_up INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    settings TEXT NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    created REAL NOT NULL
);

CREATE TABLE activities (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    question TEXT NOT NULL,
    stage TEXT NOT NULL,
    solution TEXT,
    created REAL NOT NULL,
    ended REAL
);

CREATE INDEX activities_by_end ON activities (ended);

CREATE TABLE activity_answers (
    activity TEXT NOT NULL REFERENCES activities ON DELETE CASCADE,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    answer TEXT NOT NULL,
    PRIMARY KEY (activity, pupil)
);

CREATE TABLE pooled_hands (
    activity TEXT NOT NULL REFERENCES activities ON DELETE CASCADE,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    score INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    PRIMARY KEY (activity, pupil, score)
);
