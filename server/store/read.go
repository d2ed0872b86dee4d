package store

import (
	"context"
	"database/sql"
	"slices"
	"time"
)

// MaxRank bounds the counting that a rank takes. A rank beyond it is not known.
const MaxRank = 10_000

const (
	columns = `s.id, s.board, s.player, s.name, s.score, s.at, s.claim, s.opening`

	inList    = ` FROM bests b WHERE b.board = $1 AND b.period = $2 AND b.starts = $3`
	order     = `(b.minus_score, b.at, b.id)`
	bestFirst = ` ORDER BY b.minus_score, b.at, b.id`
	bestLast  = ` ORDER BY b.minus_score DESC, b.at DESC, b.id DESC`
)

func (e *Entry) scan(rows *sql.Rows, more ...any) error {
	var at int64
	err := rows.Scan(append([]any{&e.ID, &e.Board, &e.Player, &e.Name, &e.Score, &at, &e.Claim, &e.Opening}, more...)...)
	e.At = time.UnixMicro(at).UTC()
	return err
}

// entries returns the entries of the rows of bests that a query picks, the best first.
func (t tx) entries(pick string, args []any) (entries []Entry, err error) {
	query := `SELECT ` + columns + ` FROM (SELECT b.minus_score, b.at, b.id` + pick + `) b JOIN scores s ON s.id = b.id` + bestFirst
	err = t.each(query, args, func(rows *sql.Rows) error {
		entries = append(entries, Entry{})
		return entries[len(entries)-1].scan(rows)
	})
	return entries, err
}

// entry returns an entry with its record, or one with no ID.
func (t tx) entry(id string) (e Entry, err error) {
	err = t.each(`SELECT `+columns+`, s.record FROM scores s WHERE s.id = $1`, []any{id}, func(rows *sql.Rows) error {
		return e.scan(rows, &e.Record)
	})
	return e, err
}

// best returns a player's entry in a list, or one with no ID, and how many are ahead of it, up to atMost.
func (t tx) best(l List, player string, atMost int) (e Entry, ahead int, err error) {
	found, err := t.entries(inList+` AND b.player = $4`, l.args(player))
	if len(found) == 0 || err != nil {
		return e, 0, err
	}
	e = found[0]
	err = t.row(`SELECT count(*) FROM (SELECT 1`+inList+` AND `+order+` < ($4, $5, $6)`+bestFirst+` LIMIT $7) ahead`,
		l.args(e.place(atMost)...)...).Scan(&ahead)
	return e, ahead, err
}

// place gives the values that order is compared with, and a limit.
func (e *Entry) place(limit int) []any { return []any{-e.Score, e.At.UnixMicro(), e.ID, limit} }

// standing returns an entry with its record and its player's rank of all time, or one with no ID.
func (t tx) standing(id string) (Entry, error) {
	e, err := t.entry(id)
	if e.ID == "" || err != nil {
		return e, err
	}
	_, ahead, err := t.best(List{Board: e.Board, Period: AllTime}, e.Player, MaxRank)
	e.Rank = rankAfter(ahead)
	return e, err
}

func rankAfter(ahead int) int {
	if ahead >= MaxRank {
		return 0
	}
	return ahead + 1
}

func numbered(entries []Entry, ahead int) []Entry {
	for i := range entries {
		entries[i].Rank = rankAfter(ahead + i)
	}
	return entries
}

// Entry returns an entry with its record. Its rank is that of its player's best of all time.
func (s *Store) Entry(ctx context.Context, id string) (e Entry, err error) {
	err = s.read(ctx, func(t tx) (err error) {
		e, err = t.standing(id)
		return err
	})
	if e.ID == "" && err == nil {
		err = ErrNotFound
	}
	return e, err
}

// Top returns the first entries of a list, which has each player's best.
func (s *Store) Top(ctx context.Context, l List, limit int) (top []Entry, err error) {
	err = s.read(ctx, func(t tx) (err error) {
		top, err = t.entries(inList+bestFirst+` LIMIT $4`, l.args(limit))
		return err
	})
	return numbered(top, 0), err
}

// Around returns the part of a list that has the player of an entry in its middle, or as near to
// that as the list's ends allow. It is empty if that player is not in the list.
func (s *Store) Around(ctx context.Context, l List, id string, limit int) (near []Entry, err error) {
	var named Entry
	err = s.read(ctx, func(t tx) (err error) {
		if named, err = t.entry(id); named.Board != l.Board || err != nil {
			return err
		}
		best, ahead, err := t.best(l, named.Player, MaxRank+limit)
		if best.ID == "" || err != nil {
			return err
		}
		below, err := t.entries(inList+` AND `+order+` >= ($4, $5, $6)`+bestFirst+` LIMIT $7`,
			l.args(best.place(limit-min(ahead, (limit-1)/2))...))
		if err != nil {
			return err
		}
		above, err := t.entries(inList+` AND `+order+` < ($4, $5, $6)`+bestLast+` LIMIT $7`, l.args(best.place(limit-len(below))...))
		near = numbered(slices.Concat(above, below), ahead-len(above))
		return err
	})
	if named.Board != l.Board && err == nil {
		err = ErrNotFound
	}
	return near, err
}

// Boards lists the boards that have an entry.
func (s *Store) Boards(ctx context.Context) (boards []string, err error) {
	err = s.read(ctx, func(t tx) (err error) {
		boards, err = t.texts(`SELECT DISTINCT board FROM bests`)
		return err
	})
	slices.Sort(boards)
	return boards, err
}

// Walk visits a whole list in order, with every rank known. With all, it also visits the entries
// that are not their player's best, which have no rank.
func (s *Store) Walk(ctx context.Context, l List, all bool, visit func(Entry) error) error {
	const query = `SELECT ` + columns + `, b.id IS NOT NULL FROM scores s
		LEFT JOIN bests b ON b.player = s.player AND b.board = s.board AND b.period = $2 AND b.id = s.id
		WHERE s.board = $1 AND s.at >= $3 AND ($4 OR b.id IS NOT NULL) ORDER BY s.score DESC, s.at, s.id`
	rank := 0
	return s.read(ctx, func(t tx) error {
		return t.each(query, l.args(all), func(rows *sql.Rows) error {
			var e Entry
			var best bool
			if err := e.scan(rows, &best); err != nil {
				return err
			}
			if best {
				rank++
				e.Rank = rank
			}
			return visit(e)
		})
	})
}

// Check returns the entry if it is stored already, or else the refusal that [Store.Add] would give.
// It costs far less than finding out whether the entry is true.
func (s *Store) Check(ctx context.Context, e Entry) (stored Entry, err error) {
	err = s.read(ctx, func(t tx) (err error) {
		if stored, err = t.standing(e.ID); stored.ID != "" || err != nil {
			return err
		}
		var refused, copied bool
		err = t.row(`SELECT EXISTS (SELECT 1 FROM players WHERE id = $1 AND refused),
			EXISTS (SELECT 1 FROM openings WHERE id = $2 AND player <> $1)`, e.Player, e.Opening).Scan(&refused, &copied)
		switch {
		case refused:
			return ErrRefused
		case copied:
			return ErrCopy
		}
		return err
	})
	return stored, err
}
