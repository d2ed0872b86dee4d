package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// Add stores an entry, unless it is there already, and returns it as it is stored.
func (s *Store) Add(ctx context.Context, e Entry) (stored Entry, added bool, err error) {
	err = s.write(ctx, func(t tx) error {
		if refused, err := t.lockPlayer(e.Player); err != nil {
			return err
		} else if refused {
			return ErrRefused
		}
		if stored, err = t.entry(e.ID); err != nil {
			return err
		}
		if added = stored.ID == ""; added {
			if err := t.insert(e); err != nil {
				return err
			}
		}
		stored, err = t.standing(e.ID)
		return err
	})
	return stored, added, err
}

// lockPlayer makes other changes to a player's entries wait for this transaction.
func (t tx) lockPlayer(player string) (refused bool, err error) {
	err = t.row(`INSERT INTO players (id, refused) VALUES ($1, FALSE)
		ON CONFLICT (id) DO UPDATE SET refused = players.refused RETURNING refused`, player).Scan(&refused)
	return refused, err
}

func (t tx) insert(e Entry) error {
	var first string
	err := t.row(`INSERT INTO openings (id, player) VALUES ($1, $2)
		ON CONFLICT (id) DO UPDATE SET player = openings.player RETURNING player`, e.Opening, e.Player).Scan(&first)
	if err != nil {
		return err
	}
	if first != e.Player {
		return ErrCopy
	}
	err = t.exec(`INSERT INTO scores (id, board, player, name, score, at, claim, opening, record) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		e.ID, e.Board, e.Player, e.Name, e.Score, e.At.UnixMicro(), e.Claim, e.Opening, e.Record)
	for _, period := range Periods {
		if err == nil {
			err = t.offer(e, period)
		}
	}
	return err
}

// offer makes an entry its player's best of a period, if it is better or the period is a later one.
func (t tx) offer(e Entry, period Period) error {
	return t.exec(`INSERT INTO bests (board, period, starts, player, minus_score, at, id) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (player, board, period) DO UPDATE
		SET starts = excluded.starts, minus_score = excluded.minus_score, at = excluded.at, id = excluded.id
		WHERE (bests.starts, excluded.minus_score, excluded.at, excluded.id) < (excluded.starts, bests.minus_score, bests.at, bests.id)`,
		List{e.Board, period, e.At}.args(e.Player, -e.Score, e.At.UnixMicro(), e.ID)...)
}

// Remove deletes an entry. Its player's next best takes its place.
func (s *Store) Remove(ctx context.Context, id string) error {
	e, err := s.Entry(ctx, id)
	if err != nil {
		return err
	}
	return s.rewrite(ctx, func(t tx) error {
		if _, err := t.lockPlayer(e.Player); err != nil {
			return err
		}
		if _, err := t.deleteScores(`id = $1`, id); err != nil {
			return err
		}
		for _, period := range Periods {
			if err := t.refill(e, period); err != nil {
				return err
			}
		}
		return nil
	})
}

// refill finds a player's best of the period in which a removed entry was sent.
func (t tx) refill(e Entry, period Period) error {
	var at int64
	err := t.row(`SELECT id, score, at FROM scores WHERE player = $1 AND board = $2 AND at >= $3 ORDER BY score DESC, at, id LIMIT 1`,
		e.Player, e.Board, period.start(e.At)).Scan(&e.ID, &e.Score, &at)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	e.At = time.UnixMicro(at)
	return t.offer(e, period)
}

// RemovePlayer deletes a player's entries and refuses later ones. It returns how many there were.
func (s *Store) RemovePlayer(ctx context.Context, player string) (removed int, err error) {
	err = s.rewrite(ctx, func(t tx) error {
		known, err := t.texts(`UPDATE players SET refused = TRUE WHERE id = $1 RETURNING id`, player)
		if err != nil || known == nil {
			return cmp.Or(err, ErrNotFound)
		}
		removed, err = t.deleteScores(`player = $1`, player)
		return err
	})
	return removed, err
}

// RemoveBoard deletes a board's entries, and returns how many there were.
func (s *Store) RemoveBoard(ctx context.Context, board string) (removed int, err error) {
	err = s.rewrite(ctx, func(t tx) error {
		// Updating its players makes their scores that are being added land wholly before or after.
		if err := t.exec(`UPDATE players SET refused = refused WHERE id IN (SELECT player FROM scores WHERE board = $1)`, board); err != nil {
			return err
		}
		if removed, err = t.deleteScores(`board = $1`, board); removed == 0 {
			return cmp.Or(err, ErrNotFound)
		}
		return err
	})
	return removed, err
}

// deleteScores deletes the scores that a condition picks, with all that was kept for them.
func (t tx) deleteScores(where, value string) (int, error) {
	var gone []Entry
	err := t.each(`DELETE FROM scores WHERE `+where+` RETURNING id, board, player, opening`, []any{value}, func(rows *sql.Rows) error {
		var e Entry
		err := rows.Scan(&e.ID, &e.Board, &e.Player, &e.Opening)
		gone = append(gone, e)
		return err
	})
	for _, e := range gone {
		if err == nil {
			err = t.exec(`DELETE FROM bests WHERE player = $1 AND board = $2 AND id = $3`, e.Player, e.Board, e.ID)
		}
		if err == nil {
			err = t.exec(`DELETE FROM openings WHERE id = $1
				AND NOT EXISTS (SELECT 1 FROM scores WHERE player = $2 AND board = $3 AND opening = $1)`, e.Opening, e.Player, e.Board)
		}
	}
	return len(gone), err
}
