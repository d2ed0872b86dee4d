// Compare plays the same seeds with the bot and with two simple players, and
// prints their scores as a Markdown table:
//
//	go run ./game/bot/compare
//
// It uses one core. Every step of every game is checked as in the soak; a
// fault is printed, and makes the exit status 1.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/internal/watched"
)

func main() {
	var (
		modeName = flag.String("mode", "grand", "the mode to play")
		names    = flag.String("players", "random,greedy,hint,full", "who plays")
		first    = flag.Uint("seed", 101, "the first seed")
		games    = flag.Uint("games", 40, "games for each player")
		maxDrops = flag.Int("max-drops", 2000, "drops after which a game is stopped")
	)
	flag.Parse()
	log.SetFlags(0)
	mode, err := game.ModeNamed(*modeName)
	if err != nil {
		log.Fatal(err)
	}
	if *games < 2 {
		log.Fatal("games: an error needs at least 2")
	}
	faults := 0
	fmt.Println("| player | mean | standard error | median | top tier made | mean drops | stopped | ms a move |\n|---|---|---|---|---|---|---|---|")
	for name := range strings.SplitSeq(*names, ",") {
		newPlayer, ok := players[name]
		if !ok {
			log.Fatalf("players: must be random, greedy, hint or full, got %q", name)
		}
		var r results
		for i := range *games {
			g := game.New(mode, uint32(*first+i))
			for _, fault := range watched.Play(g, *maxDrops, r.timed(newPlayer(g.Seed()))) {
				log.Printf("fault: %s: %v", name, fault)
				faults++
			}
			log.Printf("%s, seed %d: %d in %d drops, hash %s", name, g.Seed(), g.Score(), g.Drops(), game.HashText(g.Hash()))
			r.add(g)
		}
		fmt.Printf("| %s | %s |\n", name, r.row())
	}
	if faults > 0 {
		log.Fatalf("%d faults", faults)
	}
}

type results struct {
	scores               []float64
	tops, drops, stopped int
	thought              time.Duration
}

func (r *results) timed(choose player) player {
	return func(g *game.Game) bot.Move {
		defer func(start time.Time) { r.thought += time.Since(start) }(time.Now())
		return choose(g)
	}
}

func (r *results) add(g *game.Game) {
	r.scores = append(r.scores, float64(g.Score()))
	r.drops += g.Drops()
	if int(g.Stats().Largest) == len(g.Mode().Radii)-1 {
		r.tops++
	}
	if !g.Over() {
		r.stopped++
	}
}

func (r *results) row() string {
	n := len(r.scores)
	var mean, variance float64
	for _, score := range r.scores {
		mean += score / float64(n)
	}
	for _, score := range r.scores {
		variance += (score - mean) * (score - mean) / float64(n-1)
	}
	slices.Sort(r.scores)
	return fmt.Sprintf("%.0f | %.0f | %.0f | %d of %d | %d | %d | %.1f",
		mean, math.Sqrt(variance/float64(n)), (r.scores[(n-1)/2]+r.scores[n/2])/2,
		r.tops, n, r.drops/n, r.stopped, r.thought.Seconds()*1000/float64(r.drops))
}
