//go:build wide

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
)

// withSIMD runs the go command as the package comment says to.
func withSIMD(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=go1.27.3", "GOEXPERIMENT=simd", "GOAMD64=v3")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestSketchAndJudgeHoldInTheTunersBuild(t *testing.T) {
	withSIMD(t, "test", "-count=1", "../internal/sketch", "../internal/judge")
}

func TestShortRunLearnsToOutlastRandomPlay(t *testing.T) {
	const enough = 170 // drops: random play lasts about 100, under a line that is not raised
	file := filepath.Join(t.TempDir(), "net.bin")
	log := withSIMD(t, "run", ".", "-moves", "16000", "-workers", "1", "-rate", "0.02", "-to", file)
	var games, drops int
	for _, report := range regexp.MustCompile(`(\d+) games of Grand lasted (\d+)`).FindAllStringSubmatch(log, -1)[reports/2:] {
		n, _ := strconv.Atoi(report[1])
		each, _ := strconv.Atoi(report[2])
		games, drops = games+n, drops+n*each
	}
	if games == 0 || drops/games < enough {
		t.Errorf("%d late games had %d drops:\n%s", games, drops, log)
	}
	if data, err := os.ReadFile(file); err != nil || !new(judge.Net).Read(string(data)) {
		t.Errorf("no net was written: %v", err)
	}
}
