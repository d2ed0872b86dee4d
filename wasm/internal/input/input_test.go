package input

import (
	"math"
	"slices"
	"testing"
)

func expect(t *testing.T, r *Reader, want ...Kind) {
	t.Helper()
	var got []Kind
	for _, in := range r.Intents() {
		got = append(got, in.Kind)
	}
	if !slices.Equal(got, want) {
		t.Errorf("intents are %v, want %v", got, want)
	}
}

func travelled(r *Reader) (sum float64) {
	for _, in := range r.Intents() {
		sum += float64(in.X)
	}
	return sum
}

func TestAPieceDropsWhereThePointerIsReleased(t *testing.T) {
	var r Reader
	r.Pointer(Pressed, 1, 0.2, 0.5)
	expect(t, &r, AimAt, Grab)
	r.Pointer(Released, 1, 1.5, 0.5)
	if got, want := r.Intents(), []Intent{{AimAt, 1.5, 0.5}, {Kind: Drop}}; !slices.Equal(got, want) {
		t.Errorf("intents are %v, want %v", got, want)
	}
	if r.Holding() {
		t.Error("the pointer is still held after a release outside the canvas")
	}
}

func TestAnInterruptedPressDropsNothing(t *testing.T) {
	for name, interrupt := range map[string]func(*Reader){
		"cancelled":  func(r *Reader) { r.Pointer(Cancelled, 1, 0, 0.5) },
		"focus lost": (*Reader).Release,
		"menu":       func(r *Reader) { r.SetMenu(true); r.SetMenu(false) },
	} {
		t.Run(name, func(t *testing.T) {
			var r Reader
			r.Pointer(Pressed, 1, 0.5, 0.5)
			interrupt(&r)
			r.Pointer(Released, 1, 0.5, 0.5)
			expect(t, &r, AimAt, Grab)
		})
	}
}

func TestASecondFingerIsIgnored(t *testing.T) {
	var r Reader
	r.Pointer(Pressed, 1, 0.5, 0.5)
	r.Intents()
	for _, phase := range []Phase{Pressed, Moved, Released, Cancelled} {
		r.Pointer(phase, 2, 0.9, 0.5)
	}
	expect(t, &r)
	if !r.Holding() {
		t.Error("the first finger was let go")
	}
}

func TestAHeldArrowTravelsAsFarAtAnyRefreshRate(t *testing.T) {
	for _, hz := range []int{30, 60, 144, 165} {
		var r Reader
		r.Key(Key{Name: "ArrowLeft", Down: true})
		for range hz {
			r.Key(Key{Name: "ArrowLeft", Down: true, Repeat: true})
			r.Advance(1 / float32(hz))
		}
		if got, want := travelled(&r), -(nudge + glideSpeed*(1-glideDelay)); math.Abs(got-want) > 1e-4 {
			t.Errorf("at %d Hz the aim moved by %v, want %v", hz, got, want)
		}
		r.Key(Key{Name: "ArrowLeft"})
		if r.Steering() {
			t.Errorf("at %d Hz the aim moves on after the release", hz)
		}
	}
}

func TestKeys(t *testing.T) {
	for name, c := range map[string]struct {
		key  Key
		menu bool
		want []Kind
	}{
		"space drops":                    {key: Key{Name: " ", Code: "Space"}, want: []Kind{Grab, Drop}},
		"space belongs to a button":      {key: Key{Name: " ", OnControl: true}},
		"arrows work from a button":      {key: Key{Name: "ArrowRight", OnControl: true}, want: []Kind{AimBy}},
		"tab is the page's":              {key: Key{Name: "Tab", Code: "Tab"}},
		"AZERTY goes by the letter":      {key: Key{Name: "z", Code: "KeyW"}, want: []Kind{Undo}},
		"Cyrillic goes by the place":     {key: Key{Name: "я", Code: "KeyZ"}, want: []Kind{Undo}},
		"a menu keeps its arrows":        {key: Key{Name: "ArrowDown"}, menu: true},
		"a menu keeps escape":            {key: Key{Name: "Escape"}, menu: true},
		"the pause key closes its menu":  {key: Key{Name: "p"}, menu: true, want: []Kind{Pause}},
		"escape pauses a game under way": {key: Key{Name: "Escape"}, want: []Kind{Pause}},
	} {
		t.Run(name, func(t *testing.T) {
			var r Reader
			r.SetMenu(c.menu)
			c.key.Down = true
			if taken := r.Key(c.key); taken != (c.want != nil) {
				t.Errorf("taken is %v", taken)
			}
			expect(t, &r, c.want...)
		})
	}
}

func TestAPadButtonActsOnceAPress(t *testing.T) {
	var r Reader
	r.Pad(0, 0, ButtonA, 0)
	r.Pad(0, 0, ButtonA, 0)
	expect(t, &r, Grab, Drop)
	if !r.Holding() {
		t.Error("the button is not held")
	}
}

func TestAPadSteersMenusAndTheClosingPressDropsNothing(t *testing.T) {
	var r Reader
	r.SetMenu(true)
	r.Pad(0, 1, 0, 0)
	r.Pad(0, 0.9, 0, 0)
	r.Pad(0, 0, ButtonA, 0)
	expect(t, &r, Down, Accept)
	r.SetMenu(false)
	r.Pad(0, 0, ButtonA, 0)
	expect(t, &r)
	if r.Holding() {
		t.Error("the press that closed the menu pours")
	}
}

func TestAStickAtRestDoesNotDrift(t *testing.T) {
	var r Reader
	r.Pad(0.15, -0.1, 0, 0)
	if r.Steering() {
		t.Error("a stick inside the dead zone steers")
	}
	r.Pad(-1, -1, 0, 0)
	r.Advance(0.5)
	if got := travelled(&r); math.Abs(got+stickSpeed/2) > 1e-6 {
		t.Errorf("half a second at full tilt moved the aim by %v", got)
	}
}

func TestADoubleTapOfThePadInAMenuDropsNothing(t *testing.T) {
	var r Reader
	tap := func(now float64) {
		r.Pad(0, 0, ButtonA, now)
		r.Pad(0, 0, 0, now+50)
	}
	r.SetMenu(true)
	tap(1000)
	expect(t, &r, Accept)
	r.SetMenu(false)
	tap(1200)
	expect(t, &r)
	tap(1500)
	expect(t, &r, Grab, Drop)
}
