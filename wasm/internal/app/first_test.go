package app

import (
	"strings"
	"testing"
)

func TestTheFirstModeIsForNewcomersAlone(t *testing.T) {
	page := object{"firstMode": "grand"}
	r := openGame(t, page)
	r.expectHud(object{"mode": "grand"})
	r.playSome(1)
	r.another(page).expectHud(object{"mode": "grand", "drops": 1})
	r.must("goHome", "daily")
	r.another(page).expectHud(object{"mode": "daily"})

	// This player never chose Classic: it was what the page opened.
	r = openGame(t, nil)
	r.playSome(2)
	r.another(page).expectHud(object{"mode": "classic", "drops": 2})
}

func TestAWrongFirstModeIsNamed(t *testing.T) {
	r := openGame(t, object{"firstMode": "grande"})
	r.expectHud(object{"mode": "classic"})
	if faults := r.heard("fault"); len(faults) != 1 || !strings.HasPrefix(faults[0]["message"].(string), "first-mode: must be one of") {
		t.Errorf("the faults are %v", faults)
	}
}
