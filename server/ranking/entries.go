package ranking

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/store"
)

// listed is what anybody may see of an entry.
type listed struct {
	ID    string    `json:"id"`
	Rank  *int      `json:"rank"` // null beyond store.MaxRank
	Name  string    `json:"name"`
	Score int       `json:"score"`
	At    time.Time `json:"at"`
}

func listedOf(e store.Entry) listed {
	l := listed{ID: e.ID, Name: e.Name, Score: e.Score, At: e.At.Truncate(time.Second)}
	if e.Rank > 0 {
		l.Rank = &e.Rank
	}
	return l
}

func (k *Rankings) list(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	list := store.List{Board: query.Get("board"), Period: cmp.Or(store.Period(query.Get("period")), store.AllTime), Now: k.Now()}
	if err := k.checkBoard(list.Board); err != nil {
		return err
	}
	if !slices.Contains(store.Periods, list.Period) {
		return gate.BadRequest("period: must be all, week or day, got %.20q", list.Period)
	}
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), strconv.Itoa(usualLimit)))
	if err != nil || limit < 1 || limit > maxLimit {
		return gate.BadRequest("limit: must be a whole number from 1 to %d, got %.20q", maxLimit, query.Get("limit"))
	}
	entries, err := k.entries(r.Context(), list, query.Get("around"), limit)
	if err != nil {
		return k.explain(err)
	}
	answer := struct {
		Scores []listed  `json:"scores"`
		Until  time.Time `json:"until,omitzero"`
		Closed bool      `json:"closed,omitzero"`
	}{[]listed{}, k.Until.UTC(), k.closed(list.Now)}
	for _, e := range entries {
		answer.Scores = append(answer.Scores, listedOf(e))
	}
	return gate.Answer(w, http.StatusOK, answer)
}

func (k *Rankings) entries(ctx context.Context, list store.List, around string, limit int) ([]store.Entry, error) {
	switch {
	case around == "":
		return k.Store.Top(ctx, list, limit)
	case isID(around):
		return k.Store.Around(ctx, list, around, limit)
	}
	return nil, store.ErrNotFound
}

// entry returns the one that a request's path names.
func (k *Rankings) entry(ctx context.Context, r *http.Request) (store.Entry, error) {
	if id := r.PathValue("id"); isID(id) {
		return k.Store.Entry(ctx, id)
	}
	return store.Entry{}, store.ErrNotFound
}

func (k *Rankings) show(w http.ResponseWriter, r *http.Request) error {
	e, err := k.entry(r.Context(), r)
	if err != nil {
		return k.explain(err)
	}
	return gate.Answer(w, http.StatusOK, struct {
		listed
		Board  string `json:"board"`
		Record string `json:"record"`
	}{listedOf(e), e.Board, e.Record})
}

func (k *Rankings) remove(w http.ResponseWriter, r *http.Request) error {
	var sent struct{ Player string }
	if _, err := gate.ReadJSON(w, r, maxBody, &sent); err != nil {
		return err
	}
	if err := checkSecret(sent.Player); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), databasePatience)
	defer cancel()
	e, err := k.entry(ctx, r)
	if err != nil {
		return k.explain(err)
	}
	if e.Player != playerOf(sent.Player) {
		return gate.Refuse(http.StatusForbidden, "not-yours", "the entry is another player's")
	}
	if err := k.Store.Remove(ctx, e.ID); err != nil {
		return k.explain(err)
	}
	k.log.Info("removed by its player", "id", e.ID, "board", e.Board)
	w.WriteHeader(http.StatusNoContent)
	return nil
}
