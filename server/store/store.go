// Package store keeps the rankings in SQLite or PostgreSQL, with one body of SQL. It believes what
// it is given: package ranking judges a score first. Any number of processes may share a database.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"
)

// An Entry is one score that was sent.
type Entry struct {
	ID, Board, Name string
	Player          string // the player's id, which is not their secret
	Score           int
	At              time.Time
	Claim           string // the code by which a winner shows that the entry is theirs
	Opening         string // the same for a game and its copies
	Record          string // left out of lists
	Rank            int    // from 1; 0 if it is not known
}

// The refusals of a store. Any other error is the database's.
var (
	ErrNotFound = errors.New("there is no such entry")
	ErrCopy     = errors.New("another player has sent a game that begins with the same drops")
	ErrRefused  = errors.New("the owner of this server takes no scores from this player")
)

// Failed reports whether an error is the database's, and not a refusal.
func Failed(err error) bool {
	return err != nil && !errors.Is(err, ErrNotFound) && !errors.Is(err, ErrCopy) && !errors.Is(err, ErrRefused)
}

// A Store is a database of rankings. It connects when it is first used, and again after a failure.
type Store struct {
	place place

	mu    sync.Mutex
	pools *pools
}

// New returns the store at a postgres:// URL, or in a SQLite file. A file that is missing reads as
// empty, and is made with the first score.
func New(location string) *Store { return &Store{place: placeOf(location)} }

// String names the database, with no password.
func (s *Store) String() string { return s.place.String() }

// Exists reports whether there is a database yet.
func (s *Store) Exists() bool { return s.place.exists() }

// Create makes the database if it is missing, and brings its schema up to date.
func (s *Store) Create(ctx context.Context) error {
	_, err := s.connect(ctx)
	return err
}

func (s *Store) connect(ctx context.Context) (*pools, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pools == nil {
		opened, err := s.place.open()
		if err == nil {
			if err = migrate(ctx, opened); err != nil {
				_ = opened.close() // the first error says more
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s, err)
		}
		s.pools = opened
	}
	return s.pools, nil
}

// Close ends the connections.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pools == nil {
		return nil
	}
	return s.pools.close()
}

// Ping returns nil while the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return s.read(ctx, func(t tx) error {
		_, err := t.texts(`SELECT id FROM players LIMIT 1`)
		return err
	})
}

// read runs queries on one state of the database, or none if there is no database yet.
func (s *Store) read(ctx context.Context, queries func(tx) error) error {
	if !s.Exists() {
		return nil
	}
	p, err := s.connect(ctx)
	if err != nil {
		return err
	}
	return transact(ctx, p.readers, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}, queries)
}

// write returns nil only once the changes are on disk.
func (s *Store) write(ctx context.Context, changes func(tx) error) error {
	p, err := s.connect(ctx)
	if err != nil {
		return err
	}
	return transact(ctx, p.writers, nil, changes)
}

// rewrite is write for changes to what is there, which never make the database.
func (s *Store) rewrite(ctx context.Context, changes func(tx) error) error {
	if !s.Exists() {
		return ErrNotFound
	}
	return s.write(ctx, changes)
}

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(tx) error) error {
	begun, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer begun.Rollback() //nolint:errcheck // it has nothing to do after a commit
	if err := work(tx{ctx, begun}); err != nil {
		return err
	}
	return begun.Commit()
}

// A tx is a transaction with the context that it runs in.
type tx struct {
	ctx context.Context
	sql *sql.Tx
}

func (t tx) exec(query string, args ...any) error {
	_, err := t.sql.ExecContext(t.ctx, query, args...)
	return err
}

func (t tx) row(query string, args ...any) *sql.Row {
	return t.sql.QueryRowContext(t.ctx, query, args...)
}

func (t tx) each(query string, args []any, scan func(*sql.Rows) error) error {
	rows, err := t.sql.QueryContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// texts returns the one column of a query.
func (t tx) texts(query string, args ...any) (texts []string, err error) {
	err = t.each(query, args, func(rows *sql.Rows) error {
		texts = append(texts, "")
		return rows.Scan(&texts[len(texts)-1])
	})
	return texts, err
}
