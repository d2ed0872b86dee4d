package ranking

import (
	"context"
	"net/http"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/store"
)

// A receipt is what only the sender of a score is told. Its rank is that of the player's best.
type receipt struct {
	listed
	Board string `json:"board"`
	Claim string `json:"claim"`
}

func (k *Rankings) send(w http.ResponseWriter, r *http.Request) error {
	entry, played, err := k.readScore(w, r)
	if err != nil {
		return err
	}
	stored, added, err := k.take(r.Context(), entry, played)
	if err != nil {
		return err
	}
	status := http.StatusOK
	if added {
		status = http.StatusCreated
		k.log.Info("score", "id", stored.ID, "board", stored.Board, "score", stored.Score, "name", stored.Name)
	}
	return gate.Answer(w, status, receipt{listedOf(stored), stored.Board, stored.Claim})
}

// readScore returns the entry that a request asks for, which has no score yet, and its record.
func (k *Rankings) readScore(w http.ResponseWriter, r *http.Request) (entry store.Entry, played *record.Record, err error) {
	var sent struct{ Name, Player, Record string }
	size, err := gate.ReadJSON(w, r, int64(maxBody+k.levelBytes), &sent)
	if err != nil {
		return entry, nil, err
	}
	arrived := k.Now()
	if err := k.sends.Spend(r, max(size-k.levelBytes, 0)/bytesPerSend); err != nil {
		return entry, nil, err
	}
	name, err := cleanName(sent.Name)
	if err != nil {
		return entry, nil, err
	}
	if err := checkSecret(sent.Player); err != nil {
		return entry, nil, err
	}
	if played, err = record.Parse(sent.Record); err != nil {
		return entry, nil, refusalOf(err)
	}
	board, err := k.boardOf(played)
	if err != nil {
		return entry, nil, err
	}
	if played.Scene != nil {
		played.Scene = k.Level.Attempt(played.Seed) // whoever watches it reads the owner's title, not the sender's
		played.Mode = played.Scene.Mode
	}
	entry = identify(board, sent.Player, played)
	entry.Name, entry.At, entry.Record = name, arrived, played.Text()
	return entry, played, nil
}

// take stores an entry if its record is true, and reports whether it is new.
func (k *Rankings) take(ctx context.Context, entry store.Entry, played *record.Record) (store.Entry, bool, error) {
	if err := k.pool.enter(); err != nil {
		return entry, false, err
	}
	defer k.pool.leave()

	// A score whose answer was lost is answered again, even after the closing time.
	asking, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	stored, err := k.Store.Check(asking, entry)
	if err == nil && stored.Record == entry.Record {
		return stored, false, nil
	}
	if refusal := k.mayRank(played, entry.At); refusal != nil && !store.Failed(err) {
		return entry, false, refusal
	}
	if err != nil {
		return entry, false, k.explain(err)
	}

	verdict, err := k.pool.verify(ctx, played)
	if err != nil {
		return entry, false, err
	}
	if verdict.Err != nil {
		return entry, false, refusalOf(verdict.Err)
	}
	entry.Score = verdict.Score

	adding, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	stored, added, err := k.Store.Add(adding, entry)
	if err != nil {
		return entry, false, k.explain(err)
	}
	return stored, added, nil
}

// refusalOf passes on why a record cannot be read, or is not true.
func refusalOf(err error) error {
	code, status := game.Code(err), http.StatusBadRequest
	switch code {
	case game.TooLarge:
		status = http.StatusRequestEntityTooLarge
	case game.IllegalMove, game.FalseClaim, game.OtherRules, game.Newer:
		status = http.StatusUnprocessableEntity
	}
	return gate.Refuse(status, code, "record: %v", err)
}
