package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func TestResultsKeepTheirOrder(t *testing.T) {
	got, err := Map(t.Context(), 5, func(i int) int { return i * i })
	if want := []int{0, 1, 4, 9, 16}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestNoJobStartsAfterCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var started atomic.Int64
	_, err := Map(ctx, 10_000, func(int) int64 {
		cancel()
		return started.Add(1)
	})
	if !errors.Is(err, context.Canceled) || started.Load() > int64(runtime.GOMAXPROCS(0)) {
		t.Errorf("%d jobs started, and the error is %v", started.Load(), err)
	}
}
