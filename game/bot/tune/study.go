package main

import (
	"math/rand/v2"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

const (
	// memory is how many of its latest lessons a student draws from.
	memory = 150_000
	// blindShare of lessons are studied with some coming pieces out of view, as they are late in a plan.
	blindShare = 0.4
	// worstMiss caps the pull of any one lesson.
	worstMiss = 2
)

// stakes weigh the errors of the forecasts against each other.
var stakes = judge.Forecast{judge.Risk: 4, judge.SoonWaste: 0.15, judge.LateWaste: 0.5}

// A student finds the slope of the loss on lessons drawn from its memory.
type student struct {
	net, reverse, slope judge.Net

	lessons []lesson
	learnt  int
	judge   judge.Judge
}

func (s *student) learn(l lesson) {
	if len(s.lessons) < memory {
		s.lessons = append(s.lessons, l)
	} else {
		s.lessons[s.learnt%memory] = l
	}
	s.learnt++
}

func (s *student) study(count int, random *rand.Rand) {
	s.reverse.Reverse(&s.net)
	s.slope = judge.Net{}
	var board sketch.Board
	for range count {
		l := &s.lessons[random.IntN(len(s.lessons))]
		if board = l.board; random.Float32() < blindShare {
			board.Forget(2 + random.IntN(3))
		}
		by := chances(s.judge.Forecast(&s.net, &board))
		for k := range by {
			by[k] = stakes[k] * min(max(by[k]-l.target[k], -worstMiss), worstMiss) / float32(count)
		}
		s.judge.Blame(&s.slope, &s.reverse, by)
	}
}
