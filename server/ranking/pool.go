package ranking

import (
	"context"
	"time"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/gate"
)

const (
	// placesPerCore lets a class finish a contest together. An ordinary game takes under 0.1 s to replay.
	placesPerCore = 32
	// longestWait for a core matters only when the games ahead are very long.
	longestWait = 10 * time.Second
)

var errBusy = gate.Unavailable("busy", "the server has more scores to check than it can take; try again shortly")

// A pool bounds the scores in hand, and among them those being replayed.
type pool struct {
	places, cores chan struct{}
}

func newPool(cores int) *pool {
	return &pool{make(chan struct{}, cores*placesPerCore), make(chan struct{}, cores)}
}

// enter takes a place, or refuses at once.
func (p *pool) enter() error {
	select {
	case p.places <- struct{}{}:
		return nil
	default:
		return errBusy
	}
}

func (p *pool) leave() { <-p.places }

// verify replays a record in its turn.
func (p *pool) verify(ctx context.Context, r *record.Record) (record.Verdict, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	select {
	case p.cores <- struct{}{}:
		defer func() { <-p.cores }()
		return record.Verify(r), nil
	case <-ctx.Done():
		return record.Verdict{}, errBusy
	}
}
