package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/server/store"
)

// withScores makes scores.db in a new working folder. Each entry is "id board player score name".
func withScores(t *testing.T, entries ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	scores := store.New("scores.db")
	defer scores.Close()
	for i, line := range entries {
		fields := strings.SplitN(line, " ", 5)
		e := store.Entry{ID: fields[0], Opening: fields[0], Claim: "CLAIM-" + fields[0], Board: fields[1], Player: fields[2], Name: fields[4]}
		e.At = time.Date(2027, 1, 1, 12, 0, i, 0, time.UTC)
		_, _ = fmt.Sscan(fields[3], &e.Score)
		if _, _, err := scores.Add(t.Context(), e); err != nil {
			t.Fatal(err)
		}
	}
}

func scoresOutput(t *testing.T, args string) string {
	t.Helper()
	stdout, stderr, status := accrete(t, "", strings.Fields("scores "+args+" --db scores.db")...)
	if status != 0 {
		t.Fatalf("%s: status %d, %s", args, status, stderr)
	}
	return stdout
}

func TestTheOwnerListsExportsAndRemoves(t *testing.T) {
	withScores(t, "a grand ace 5 Ace", "b grand bit 7 Bit", "c grand ace 9 Ace", "d classic bit 3 Bit", "e orbit cog 1 Cog")
	want := `board,rank,name,score,at,claim,id,player
grand,1,Ace,9,2027-01-01T12:00:02Z,CLAIM-c,c,ace
grand,2,Bit,7,2027-01-01T12:00:01Z,CLAIM-b,b,bit
`
	if got := scoresOutput(t, "export --board grand"); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := scoresOutput(t, "export --board grand --all --bom"); got != "\ufeff"+want+"grand,,Ace,5,2027-01-01T12:00:00Z,CLAIM-a,a,ace\n" {
		t.Errorf("with --all, got\n%s", got)
	}
	for _, c := range [][2]string{{"", "d c b e"}, {"c", "d b a e"}, {"--player bit", "a e"}, {"--board orbit", "a"}} {
		if c[0] != "" {
			scoresOutput(t, "remove "+c[0])
		}
		var ids []string
		for line := range strings.Lines(scoresOutput(t, "list")) {
			ids = append(ids, strings.Fields(line)[4])
		}
		if got := strings.Join(ids[1:], " "); got != c[1] {
			t.Errorf("after removing %q, it lists %s, want %s", c[0], got, c[1])
		}
	}
}

func TestNamesInTheCSVAreNeverFormulas(t *testing.T) {
	for name, want := range map[string]string{
		`=HYPERLINK("x","y")`: `'=HYPERLINK("x","y")`, "+1": "'+1", "-1": "'-1", "@sum": "'@sum", "＝1": "'＝1", "a;=1+1": "a;'=1+1",
		`Dust, "Kit"`: `Dust, "Kit"`, "Half-Moon": "Half-Moon", "さくら": "さくら",
	} {
		withScores(t, "a grand ace 5 "+name)
		rows, err := csv.NewReader(strings.NewReader(scoresOutput(t, "export"))).ReadAll()
		if err != nil || rows[1][2] != want {
			t.Errorf("%s: got %q, %v", name, rows, err)
		}
	}
}

func TestBadFlagsOfTheRankingsNameTheCause(t *testing.T) {
	withScores(t, "a grand ace 5 Ace")
	if err := os.WriteFile("notes.txt", []byte(strings.Repeat("not a database\n", 50)), 0o644); err != nil {
		t.Fatal(err)
	}
	const serve = "serve --addr 127.0.0.1:0 "
	for args, cause := range map[string]string{
		serve + "--until 2027-01-31":                   "--until: \"2027-01-31\" is not a time with its zone",
		serve + "--origin example.com":                 "--origin: ",
		serve + "--trusted-proxy nginx":                "--trusted-proxy: ",
		serve + "--db notes.txt":                       "--db: notes.txt: file is not a database",
		serve + "--db mysql://me:hunter2@127.0.0.1/db": "begin with postgres://",
		"export out --server example.com":              "--server: ",
		"scores list --db typo.db":                     "typo.db: no such file",
		"scores list --db scores.db --period year":     "--period",
		"scores remove --db scores.db":                 "takes one of",
		"scores remove a --board grand --db scores.db": "takes one of",
		"scores remove z --db scores.db":               `no entry "z"`,
		"scores remove --player z --db scores.db":      `no player "z"`,
		"scores remove --board z --db scores.db":       `no board "z"`,
	} {
		_, stderr, status := accrete(t, "", strings.Fields(args)...)
		if status != 2 || !strings.Contains(stderr, cause) || strings.Contains(stderr, "Building") || strings.Contains(stderr, "hunter2") {
			t.Errorf("%s: status %d and %q, want 2 and %q", args, status, stderr, cause)
		}
	}
}
