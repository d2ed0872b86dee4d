-- A migration runs as it is on SQLite and on PostgreSQL, and never changes once it is released.
-- Times are microseconds since 1970.

-- +goose Up

-- A player's id is a hash of the secret that the browser keeps.
CREATE TABLE players (
    id      TEXT PRIMARY KEY,
    refused BOOLEAN NOT NULL
);

CREATE TABLE scores (
    id      TEXT PRIMARY KEY,
    board   TEXT NOT NULL,
    player  TEXT NOT NULL,
    name    TEXT NOT NULL,
    score   BIGINT NOT NULL,
    at      BIGINT NOT NULL,
    claim   TEXT NOT NULL,
    opening TEXT NOT NULL,
    record  TEXT NOT NULL
);
CREATE INDEX scores_by_player ON scores (player, board);

-- Who first sent each beginning of a game. Its key keeps two servers from both taking a copy.
CREATE TABLE openings (
    id     TEXT PRIMARY KEY,
    player TEXT NOT NULL
);

-- Each player's best of all time, and of the last week and day in which they sent one.
-- The score is negated so that one ascending comparison of rows gives the order.
CREATE TABLE bests (
    player      TEXT NOT NULL,
    board       TEXT NOT NULL,
    period      TEXT NOT NULL,
    starts      BIGINT NOT NULL,
    minus_score BIGINT NOT NULL,
    at          BIGINT NOT NULL,
    id          TEXT NOT NULL,
    PRIMARY KEY (player, board, period)
);
CREATE INDEX bests_in_order ON bests (board, period, starts, minus_score, at, id);
