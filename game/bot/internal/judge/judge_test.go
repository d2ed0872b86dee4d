package judge

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

func at(tier game.Tier, x, y float32) sketch.Piece {
	return sketch.Piece{X: x, Y: y, R: game.Grand.Radii[tier], Tier: tier}
}

func board(pieces ...sketch.Piece) *sketch.Board {
	const none = game.NoTier
	return &sketch.Board{
		Mode: game.Grand, Line: game.Grand.Line, Pieces: pieces,
		Reserve: 2, Held: none, Next: [3]game.Tier{none, none, none},
	}
}

func busyBoard() *sketch.Board {
	b := board(at(1, 55, 5), at(3, 54, 36), at(3, 92, 42), at(4, 73, 43), at(7, 82.5, 17.5), at(9, 24.5, 24.5))
	b.Held, b.Next = 3, [3]game.Tier{1, 4, game.NoTier}
	return b
}

func randomNet() *Net {
	n, random := new(Net), rand.New(rand.NewPCG(1, 0))
	n.Randomise(random.NormFloat64)
	for i := outRows; i < rows; i++ {
		for k := range Forecasts {
			n[i][k] = float32(random.NormFloat64() / 10)
		}
	}
	return n
}

func TestTunedNetPrefersTheTidierBoard(t *testing.T) {
	for name, c := range map[string]struct{ better, worse *sketch.Board }{
		"merged":           {board(at(7, 17.5, 17.5)), board(at(6, 14.5, 14.5), at(6, 85.5, 14.5))},
		"not buried":       {board(at(4, 90, 10), at(10, 29, 29)), board(at(4, 10, 10), at(10, 44.1, 29))},
		"twins together":   {board(at(6, 53, 14.5), at(6, 85.5, 14.5), at(8, 20, 20)), board(at(6, 14.5, 14.5), at(6, 85.5, 14.5), at(8, 50, 20))},
		"sun against wall": {board(at(9, 75.5, 55.5), at(10, 29, 29)), board(at(9, 75.5, 76), at(10, 50, 29))},
	} {
		var j Judge
		if better, worse := j.Forecast(Tuned(), c.better).Cost(), j.Forecast(Tuned(), c.worse).Cost(); better >= worse {
			t.Errorf("%s: costs %v, against %v", name, better, worse)
		}
	}
}

func TestMirrorImageCostsTheSame(t *testing.T) {
	b, mirrored := busyBoard(), busyBoard()
	for i := range mirrored.Pieces {
		mirrored.Pieces[i].X = b.Mode.Width - b.Pieces[i].X
	}
	var j Judge
	if one, other := j.Forecast(Tuned(), b).Cost(), j.Forecast(Tuned(), mirrored).Cost(); abs(one-other) > 0.001 {
		t.Errorf("%v and %v", one, other)
	}
}

func TestWasteIsWhatMergingWouldFree(t *testing.T) {
	const reserve = 6.75 * 6.75
	for name, c := range map[string]struct {
		board *sketch.Board
		want  float32
	}{
		"a ladder":           {board(at(3, 0, 0), at(4, 0, 0), at(5, 0, 0)), 0},
		"a chain":            {board(at(4, 0, 0), at(4, 0, 0), at(5, 0, 0)), 100 + 100 + 12.5*12.5 - 14.5*14.5},
		"the reserve's twin": {board(at(2, 0, 0)), 2*reserve - 7.75*7.75},
		"two suns":           {board(at(10, 0, 0), at(10, 0, 0)), 0},
	} {
		if got := Waste(c.board); abs(got-c.want/100) > 1e-5 {
			t.Errorf("%s: got %v, want %v", name, got, c.want/100)
		}
	}
}

func TestBackpropGivesTheGradientOfTheForecast(t *testing.T) {
	var (
		j                    Judge
		gradient, transposed Net
		n, b, by             = randomNet(), busyBoard(), Forecast{1, -0.5, 2}
	)
	loss := func() (sum float32) {
		for k, f := range j.Forecast(n, b) {
			sum += f * by[k]
		}
		return sum
	}
	transposed.Transpose(n)
	loss()
	j.Backprop(&gradient, &transposed, by)

	// A few nudges cross the kink of a unit, so the layers are judged as wholes.
	const nudge = 0.002
	for layer, rows := range n.Layers() {
		var size, miss float32
		for i := range rows {
			for _, k := range []int{i % Forecasts, i % Units} {
				w := &rows[i][k]
				was := *w
				*w = was + nudge
				up := loss()
				*w = was - nudge
				want := (up - loss()) / (2 * nudge)
				*w = was
				size, miss = size+abs(want), miss+abs(want-gradient.Layers()[layer][i][k])
			}
		}
		if size == 0 || miss > size/20 {
			t.Errorf("layer %d: gradients that sum to %v are off by %v", layer, size, miss)
		}
	}
}

func TestStoredNetKeepsItsForecasts(t *testing.T) {
	var (
		j    Judge
		back Net
	)
	n := randomNet()
	data := n.Append(nil)
	if !back.Read(string(data)) || back.Read(string(data[1:])) {
		t.Fatal("the size of a stored net is misjudged")
	}
	if got, want := j.Forecast(&back, busyBoard()).Cost(), j.Forecast(n, busyBoard()).Cost(); abs(got-want) > 0.05 {
		t.Errorf("it costs %v, want %v", got, want)
	}
	if !back.Read(stored) || !slices.Equal(back[:], Tuned()[:]) {
		t.Error("net.bin is not of the present shape: tune again")
	}
}

func BenchmarkForecast(b *testing.B) {
	var j Judge
	for board := busyBoard(); b.Loop(); {
		j.Forecast(Tuned(), board)
	}
}
