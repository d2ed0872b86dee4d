package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type simOutput struct {
	Step       int
	Hash       string
	StepMillis float64
	Bodies     []struct{ X, Y, R float64 }
	Frames     [][][2]float64
}

func sim(t *testing.T, stdin string, args ...string) (out simOutput) {
	t.Helper()
	stdout, stderr, status := accrete(t, stdin, append([]string{"sim"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &out); err != nil || status != 0 || stderr != "" {
		t.Fatalf("status %d, stdout %.200q, stderr %q, %v", status, stdout, stderr, err)
	}
	return out
}

const simScene = "{\n\"bodies\": [{\"x\": 30, \"y\": 80, \"r\": 5}]\n}\n"

func TestSimRuns480StepsAndPrintsTheState(t *testing.T) {
	out := sim(t, simScene, "-")
	if out.Step != 480 || out.Bodies[0].Y != 5 || out.StepMillis <= 0 || len(out.Hash) != 16 || out.Frames != nil {
		t.Errorf("got %+v", out)
	}
}

func TestSimRunsABoardAtRestAtOnce(t *testing.T) {
	if out := sim(t, simScene, "-", "--steps", "1000000000000"); out.Step != 1e12 || out.Bodies[0].Y != 5 {
		t.Errorf("got %+v", out)
	}
}

func TestSimPrintsAFrameForEachStepFromK(t *testing.T) {
	out := sim(t, simScene, "-", "--steps", "9000", "--frames-from", "0")
	if len(out.Frames) != 9001 || out.Frames[0][0] != [2]float64{30, 80} || out.Frames[9000][0] != [2]float64{30, 5} {
		t.Fatalf("got %d frames, the first %v", len(out.Frames), out.Frames[0])
	}
	late := sim(t, simScene, "-", "--steps", "30", "--frames-from", "30").Frames
	if fallen := 250 * 0.5 * 0.5 / 2; len(late) != 1 || math.Abs(late[0][0][1]-(80-fallen)) > 0.5 {
		t.Errorf("after half a second the frames are %v", late)
	}
}

func TestSceneWithAByteOrderMarkAndCRLFReadsLikeAnyOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.json")
	if err := os.WriteFile(path, []byte("\ufeff"+strings.ReplaceAll(simScene, "\n", "\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, want := sim(t, "", path).Hash, sim(t, simScene, "-").Hash; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}

func TestSimRefusesBadInputWithThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ stdin, args, cause string }{
		{`{"bodies": [{"x": 1, "y": 1, "r": -1}]}`, "-", "standard input: bodies[0].r: must be at least 0.25, got -1"},
		{"{\n  \"bodies\": [],\n}", "-", "standard input:2:15: JSON allows no comma after the last item"},
		{`{"bodies": [], "bodies": []}`, "-", `standard input:1:16: the key "bodies" is given twice`},
		{`{“bodies”: []}`, "-", "standard input:1:2: JSON needs straight double quotes"},
		{"{\n  bodies: []\n}", "-", "standard input:2:3: not valid JSON"},
		{"", "-", "standard input:1:1: not valid JSON"},
		{strings.Repeat(" ", 16<<20) + simScene, "-", "larger than the limit"},
		{"", "missing.json", "missing.json"},
		{simScene, "- --steps=-1", "--steps"},
		{simScene, "- --frames-from 481", "--frames-from must be at most --steps"},
	} {
		stdout, stderr, status := accrete(t, c.stdin, strings.Fields("sim "+c.args)...)
		if status != 2 || stdout != "" || !strings.Contains(stderr, c.cause) {
			t.Errorf("status %d, stdout %q, stderr %q; want 2 and %q", status, stdout, stderr, c.cause)
		}
	}
}

func TestTwoRunsWithNoTimingPrintTheSameBytes(t *testing.T) {
	const scene = `{"bodies": [{"x": 30, "y": 80, "r": 5}, {"x": 31, "y": 60, "r": 3}]}`
	first, stderr, status := accrete(t, scene, "sim", "-", "--no-timing")
	second, _, _ := accrete(t, scene, "sim", "-", "--no-timing")
	if status != 0 || first != second || !json.Valid([]byte(first)) || strings.Contains(first, "stepMillis") {
		t.Errorf("status %d %s:\n%s%s", status, stderr, first, second)
	}
}
