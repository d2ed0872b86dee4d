package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/parallel"
	"github.com/accrete-game/accrete/game/record"
)

const (
	maxBotGames = 100_000
	maxBotDrops = 10_000 // so that a game stays within the limits of a record
)

type botCmd struct {
	Mode     string  `help:"classic (the default), grand, orbit, daily, avalanche or versus."`
	Players  string  `placeholder:"A,B" help:"In versus, the bot of each seat: easy, normal (the default) or hard."`
	Rule     string  `help:"In versus, attack (the default) or timed."`
	Scene    string  `placeholder:"FILE" help:"A level to solve, or any other scene with a mode to play."`
	Seed     *uint32 `help:"The first game's seed: by default 1, or today's date in daily." placeholder:"S"`
	Games    int     `default:"1" help:"How many games to play, with seeds S, S+1 and so on."`
	MaxDrops int     `default:"2000" help:"Stop a game after this many drops."`
	JSON     bool    `help:"Print {mean, moveMillis, games: [{seed, score, drops, record}]}, and for a level each game's won, stars and moves, and in versus its winner, rounds and steps."`
}

func (botCmd) Help() string {
	return `Games run on all cores, and a seed gives the same game on every machine. Each record can be watched in the game or given to "accrete verify". Avalanche has no records.

A level with a goal is searched for the win with the fewest drops, up to 20. If there is none, or the level has no goal, the bot plays it.

Examples:

	accrete bot --mode grand --seed 1 --games 8
	accrete bot --scene level.json
	accrete bot --mode versus --players easy,hard`
}

type botReport struct {
	Mean       float64   `json:"mean"`
	MoveMillis float64   `json:"moveMillis"`
	Games      []botGame `json:"games"`
}

type botGame struct {
	Seed   uint32  `json:"seed"`
	Score  int     `json:"score"`
	Drops  int     `json:"drops"`
	Record *string `json:"record"` // null in a mode without replays
	*LevelOutcome
	*MatchOutcome

	thought time.Duration
}

func (c *botCmd) Run(ctx context.Context, std *streams) error {
	origin, first, err := c.read(std)
	if err != nil {
		return err
	}
	progress := newBotProgress(std.err, c.Games)
	games, err := parallel.Map(ctx, c.Games, func(i int) botGame {
		played := c.play(ctx, origin(first+uint32(i)).Begin(), progress.dropped)
		progress.finished(played)
		return played
	})
	if err != nil {
		return err
	}

	report := summariseBot(games)
	if c.JSON {
		return json.NewEncoder(std.out).Encode(report)
	}
	return report.print(std.out)
}

// read checks the flags, and returns how the game of a seed begins, and the first seed.
func (c *botCmd) read(std *streams) (origin func(seed uint32) record.Origin, first uint32, err error) {
	mode := game.Classic
	origin = func(seed uint32) record.Origin { return record.ModeOrigin(mode, seed) }
	if versus, err := c.readVersus(); err != nil {
		return nil, 0, err
	} else if versus != nil && c.Scene == "" {
		origin = versus
	} else if c.Scene != "" {
		scene, err := c.readPlayable(std)
		if err != nil {
			return nil, 0, err
		}
		origin = func(seed uint32) record.Origin { return record.SceneOrigin(scene.Attempt(seed)) }
	} else if mode, err = game.ModeNamed(cmp.Or(c.Mode, mode.Name)); err != nil {
		return nil, 0, fmt.Errorf("--%w", err)
	}
	switch first = 1; {
	case c.Seed != nil:
		first = *c.Seed
	case mode.Dated:
		first = game.InstantOf(time.Now()).Date()
	}
	switch {
	case c.Games < 1 || c.Games > maxBotGames:
		err = fmt.Errorf("--games: must be from 1 to %d, got %d", maxBotGames, c.Games)
	case uint32(c.Games-1) > game.MaxSeed-first:
		err = fmt.Errorf("--games: %d games from seed %d pass the largest seed, %d", c.Games, first, uint32(game.MaxSeed))
	case c.MaxDrops < 1 || c.MaxDrops > maxBotDrops:
		err = fmt.Errorf("--max-drops: must be from 1 to %d, got %d", maxBotDrops, c.MaxDrops)
	}
	return origin, first, err
}

func (c *botCmd) play(ctx context.Context, session *record.Session, dropped func()) botGame {
	if session.Seats() > 1 {
		return c.playVersus(ctx, session, dropped)
	}
	var (
		search bot.Search
		played botGame
	)
	choose := func(g *game.Game) bot.Move {
		start := time.Now()
		move := search.Choose(g, bot.Full)
		played.thought += time.Since(start)
		return move
	}
	g := session.Game()
	start := time.Now()
	c.solve(ctx, session)
	played.thought = time.Since(start)
	g.Assist()
	for g.Drops() < c.MaxDrops && ctx.Err() == nil && bot.Turn(session, choose) {
		dropped()
	}
	for !g.Idle() && ctx.Err() == nil {
		session.Step()
	}
	played.Seed, played.Score, played.Drops = g.Seed(), g.Score(), g.Drops()
	played.LevelOutcome = levelReport(session)
	if g.Mode().Replays {
		played.Record = new(session.Record().Text())
	}
	return played
}

// botProgress is a bar on a terminal, and a line for each game in a log.
type botProgress struct {
	bar   *progressbar.ProgressBar
	log   *log.Logger
	drops atomic.Int64
}

func newBotProgress(to io.Writer, games int) *botProgress {
	barTo, logTo := io.Discard, to
	if file, ok := to.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		barTo, logTo = to, io.Discard
	}
	return &botProgress{log: log.New(logTo, "", 0), bar: progressbar.NewOptions(games,
		progressbar.OptionSetWriter(barTo), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionThrottle(time.Second/4))}
}

func (p *botProgress) dropped() { p.bar.Describe(fmt.Sprintf("%d drops; games", p.drops.Add(1))) }

func (p *botProgress) finished(g botGame) {
	_ = p.bar.Add(1) // progress that cannot be shown is no reason to stop
	p.log.Printf("seed %d: %d in %d drops", g.Seed, g.Score, g.Drops)
}

func summariseBot(games []botGame) botReport {
	var (
		score, drops int
		thought      time.Duration
	)
	for _, g := range games {
		score, drops, thought = score+g.Score, drops+g.Drops, thought+g.thought
	}
	return botReport{
		Mean: float64(score) / float64(len(games)), MoveMillis: thought.Seconds() * 1000 / float64(max(drops, 1)), Games: games,
	}
}

func (r botReport) print(out io.Writer) error {
	text := fmt.Appendf(nil, "%10s %7s %6s\n", "seed", "score", "drops")
	for _, g := range r.Games {
		text = fmt.Appendf(text, "%10d %7d %6d", g.Seed, g.Score, g.Drops)
		if g.LevelOutcome != nil {
			text = fmt.Appendf(text, "  %s", g.LevelOutcome.summary())
		}
		if g.MatchOutcome != nil {
			text = fmt.Appendf(text, "  %s", g.MatchOutcome.summary())
		}
		text = append(text, '\n')
	}
	_, err := fmt.Fprintf(out, "%smean %.0f, at %.1f ms a move\n", text, r.Mean, r.MoveMillis)
	return err
}
