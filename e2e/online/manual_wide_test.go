//go:build wide

package online

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	seat "github.com/accrete-game/accrete/game/remote"
	"github.com/accrete-game/accrete/server/room/roomtest"
	"github.com/accrete-game/accrete/server/servertest"
)

// command returns the arguments of the line of docs/server.md that begins so, with replacements.
func command(t *testing.T, start string, replacements ...string) []string {
	t.Helper()
	_, rest, found := strings.Cut(harness.Manual(t, "server.md"), "\n"+start)
	if !found {
		t.Fatalf("the manual has no line %q", start)
	}
	line, _, _ := strings.Cut(start+rest, "\n")
	line, _, _ = strings.Cut(line, " > ")
	return strings.Fields(strings.NewReplacer(replacements...).Replace(line))[1:]
}

// serve starts the command, and returns its address with no last slash.
func serve(t *testing.T, dir string, args []string) string {
	t.Helper()
	out := harness.Start(t, dir, nil, harness.Command(t), args...)
	if !out.Scan() {
		t.Fatal("serve printed no address")
	}
	return strings.TrimSuffix(out.Text(), "/")
}

// behindNginx starts the manual's nginx before two servers, and waits for it.
func behindNginx(t *testing.T, first, second string) servertest.Client {
	t.Helper()
	address := "127.0.0.1:" + servertest.FreePort(t)
	harness.StartNginx(t, t.TempDir(), strings.NewReplacer("127.0.0.1:8081", first, "127.0.0.1:8082", second, "listen 80", "listen "+address).
		Replace(harness.Recipe(t, "server.md", "accrete-servers.conf")))
	proxy := servertest.Client{URL: "http://" + address}
	for start := time.Now(); proxy.Get("/healthz").Status == 0; time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > harness.Patience {
			t.Fatal("nginx does not answer")
		}
	}
	return proxy
}

func TestTwoServersBehindNginxShareOneRanking(t *testing.T) {
	database := servertest.StartPostgres(t).NewDatabase()
	first, second := "127.0.0.1:"+servertest.FreePort(t), "127.0.0.1:"+servertest.FreePort(t)
	start := func(t *testing.T, port, address string) servertest.Client {
		args := command(t, "accrete serve --addr 127.0.0.1:"+port, "127.0.0.1:"+port, address, "postgres://accrete@localhost/accrete", database)
		return servertest.Client{URL: serve(t, t.TempDir(), args)}
	}
	classic := record.ModeOrigin(game.Classic, 1)
	start(t, "8081", first)
	r := &remote{Client: behindNginx(t, first, second)}

	t.Run("with both", func(t *testing.T) {
		other := &remote{Client: start(t, "8082", second)}
		other.crowd(t, classic, 2)
		if a := r.Send("Copier", servertest.Finished(classic, 0).Text()); a.Status != http.StatusConflict {
			t.Errorf("a copy gets %d %s", a.Status, a.Text)
		}
		p := harness.OpenHeld(t, harness.Options{Path: r.URL + "/"})
		p.Run(`await game.restart({mode: "classic"}); playOut()`)
		sendAs(p, "Ace")
		p.Until(`listed().length === 3 && $(".own-place")`)
		if list := other.list(classic); len(list) != 3 {
			t.Errorf("the second server lists %v", list)
		}
	})
	for i := range 4 {
		if a := r.Send(fmt.Sprint("Later ", i), servertest.Finished(classic, uint64(100+i)).Text()); a.Status != http.StatusCreated {
			t.Errorf("with one server stopped, a score gets %d %s", a.Status, a.Text)
		}
	}
	if rows := harness.Accrete(t, nil, "", "scores", "export", "--db", database); strings.Count(rows.Stdout, "\nclassic,") != 7 {
		t.Errorf("the export is %+v", rows)
	}
}

func TestRoomsAreSpreadOverTwoServersBehindNginx(t *testing.T) {
	servers := []string{"127.0.0.1:" + servertest.FreePort(t), "127.0.0.1:" + servertest.FreePort(t)}
	for _, address := range servers {
		serve(t, t.TempDir(), command(t, "accrete serve --addr 127.0.0.1:8081", "127.0.0.1:8081", address, "postgres://accrete@localhost/accrete", "scores.db"))
	}
	proxy := behindNginx(t, servers[0], servers[1])
	play := func(server string, room int, name string, opens *game.Mode) *roomtest.Player {
		link := roomtest.Link{URL: fmt.Sprint(server, "/api/rooms/CODE", room)}
		p := roomtest.Play(t, link, name, opens, roomtest.Habits{DropEvery: 30})
		p.Await(t, "an answer", harness.Patience, func() bool { return p.Linked() || p.Refusal != nil })
		return p
	}

	// Rooms are opened until each server has one.
	type match struct {
		room        int
		host, guest *roomtest.Player
	}
	matches := map[bool]match{}
	for room := 0; len(matches) < len(servers); room++ {
		if room == 40 {
			t.Fatal("all the rooms are on one server")
		}
		m := match{room, play(proxy.URL, room, "Ace", game.Versus), play(proxy.URL, room, "Bit", nil)}
		third := play("http://"+servers[0], room, "Cog", nil)
		third.Do(func() { matches[third.Refusal.Code == seat.RoomFull] = m })
	}
	for _, m := range matches {
		m.guest.Await(t, "the host's drops", harness.Patience, func() bool { return m.guest.Board(0).Drops() > 2 })
		m.guest.Close()
		back := play(proxy.URL, m.room, "Bit", nil)
		back.Do(func() { back.Ask(seat.Resign) })
		if winner := roomtest.Agree(t, harness.Patience, m.host, back).Winner; winner != 0 {
			t.Errorf("room %d has the winner %d", m.room, winner)
		}
	}
}

func TestTheManualsContest(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "skin"), os.DirFS(filepath.Join(harness.Root(), "docs", "example-skin"))); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "contest.json"), []byte(harness.Recipe(t, "server.md", "contest.json")), 0o644); err != nil {
		t.Fatal(err)
	}
	tomorrow := time.Now().Add(24 * time.Hour).Format("2006-01-02T15:04Z07:00")
	address := serve(t, dir, command(t, "accrete serve --skin", "2027-01-31T18:00Z", tomorrow, ":8080", ":0"))

	_, embed, _ := strings.Cut(harness.Manual(t, "server.md"), "server's public address:\n\n```html\n")
	embed, _, _ = strings.Cut(strings.ReplaceAll(embed, "https://cup.example.com", address), "```")
	p := harness.OpenHeld(t, harness.Options{HTML: `<!doctype html><title>Cup</title>` + embed, Width: 400, Height: 700})
	harness.Want(p, `["hint", "undo"].some((aid) => $("[data-action=" + aid + "]")?.checkVisibility()) || game.swap()`, false)
	p.Run(`for (let i = 0; !game.state().over; i++) { game.drop(10 + ((i * 37) % 80)); display.run(20, 10); }`)
	sendAs(p, "=Ace")
	awaitText(p, ".ranking-caption", "Closes")
	harness.Want(p, `$("#card .choice")`, any(nil))

	exported := harness.Exec(t, dir, nil, harness.Command(t), command(t, "accrete scores export")...)
	rows, err := csv.NewReader(strings.NewReader(exported)).ReadAll()
	want := fmt.Sprint("[1 '=Ace ", p.State().Score, "] ", harness.Eval[string](p, `$(".claim code").textContent`))
	if err != nil || len(rows) != 2 || fmt.Sprint(rows[1][1:4], " ", rows[1][5]) != want {
		t.Errorf("the winners are:\n%s\nwant %s", exported, want)
	}
}
