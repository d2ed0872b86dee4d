// Compare plays the same seeds with the bot and with simple players, and
// prints their scores as a Markdown table:
//
//	go run ./game/bot/compare
//
// It plays a game on each core. Every step of every game is checked as in the soak; a
// fault is printed, and makes the exit status 1.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/internal/soaktest"
	"github.com/accrete-game/accrete/game/bot/parallel"
)

func main() {
	var (
		modeName = flag.String("mode", "grand", "the mode to play, or a rule of Versus: attack or timed")
		names    = flag.String("players", "random,greedy,hint,full", "who plays; in Versus, pairs such as normal:easy")
		first    = flag.Uint("seed", 101, "the first seed")
		games    = flag.Int("games", 40, "games for each player")
		maxDrops = flag.Int("max-drops", 2000, "drops after which a game is stopped")
	)
	flag.Parse()
	log.SetFlags(0)
	if mode, err := game.VersusRule(*modeName); err == nil {
		if err := compareDuels(mode, *names, uint32(*first), *games); err != nil {
			log.Fatal(err)
		}
		return
	}
	mode, err := game.ModeNamed(*modeName)
	if err != nil {
		log.Fatal(err)
	}
	if *games < 2 {
		log.Fatal("games: an error needs at least 2")
	}
	faults := 0
	fmt.Println("| player | mean | standard error | median | top tier made | top pair merged | mean drops | lost | stopped | ms a move |\n|---|---|---|---|---|---|---|---|---|---|")
	for name := range strings.SplitSeq(*names, ",") {
		newPlayer, ok := playerNamed(name)
		if !ok {
			log.Fatalf("players: must be random, greedy, twin, engine, hint, full, spot:PERCENT or sweep:SECONDS, got %q", name)
		}
		all, err := parallel.Map(context.Background(), *games, func(i int) played {
			return play(name, game.New(mode, uint32(*first)+uint32(i)), *maxDrops, newPlayer)
		})
		if err != nil {
			log.Fatal(err)
		}
		var r results
		for _, p := range all {
			r.add(p)
			faults += p.faults
		}
		fmt.Printf("| %s | %s |\n", name, r.row())
	}
	if faults > 0 {
		log.Fatalf("%d faults", faults)
	}
}

// played is a game that has ended or was stopped.
type played struct {
	game    *game.Game
	thought time.Duration
	faults  int
}

func play(name string, g *game.Game, maxDrops int, newPlayer func(seed uint32) player) played {
	p, choose := played{game: g}, newPlayer(g.Seed())
	for _, fault := range soaktest.Play(g, maxDrops, func(g *game.Game) bot.Move {
		defer func(start time.Time) { p.thought += time.Since(start) }(time.Now())
		return choose(g)
	}) {
		log.Printf("fault: %s: %v", name, fault)
		p.faults++
	}
	log.Printf("%s, seed %d: %d in %d drops, hash %s", name, g.Seed(), g.Score(), g.Drops(), game.HashText(g.Hash()))
	return p
}
