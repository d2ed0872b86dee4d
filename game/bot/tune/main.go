// Tune trains the bot's judge by letting it play, from random weights, and
// writes the net twenty times as it goes:
//
//	GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd GOAMD64=v3 go run ./game/bot/tune
//
// Those settings need amd64 with AVX2. Without them it runs anywhere, but more
// slowly. With -workers 1, a build repeats its result exactly.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
)

func main() {
	var (
		moves   = flag.Int("moves", 6_400_000, "moves to play")
		workers = flag.Int("workers", runtime.NumCPU(), "games played at once")
		rate    = flag.Float64("rate", 0.003, "the rate of learning at the start")
		lift    = flag.Float64("lift", 20, "the most by which a game's line is raised")
		seed    = flag.Uint64("seed", 1, "fixes the first weights and the pieces")
		from    = flag.String("from", "", "a net to go on from")
		to      = flag.String("to", "game/bot/internal/judge/net.bin", "where to write the net")
	)
	flag.Parse()
	log.SetFlags(0)
	if *moves < 1 || *workers < 1 {
		log.Fatal("moves and workers: must be at least 1")
	}
	net := new(judge.Net)
	net.Randomise(rand.New(rand.NewPCG(*seed, 0)).NormFloat64)
	if *from != "" {
		data, err := os.ReadFile(*from)
		if err != nil {
			log.Fatal(err)
		}
		if !net.Read(string(data)) {
			log.Fatalf("%s: is not a net of the judge's present shape", *from)
		}
	}

	start := time.Now()
	r := &run{moves: *moves, rate: *rate, lift: float32(*lift), seed: *seed, report: func(played int, since results, net *judge.Net) {
		log.Printf("%v, %d moves: %d games of Grand lasted %d drops on average, and merged two suns %d times",
			time.Since(start).Round(time.Second), played, since.games, since.drops/max(since.games, 1), since.clearings)
		if err := os.WriteFile(*to, net.Append(nil), 0o644); err != nil {
			log.Fatal(err)
		}
	}}
	r.train(net, *workers)
}
