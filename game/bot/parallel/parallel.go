// Package parallel spreads independent jobs over the processor's cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
)

// Map returns job(0) to job(n-1), in that order, and runs one on each core.
// Once ctx ends it starts no more, waits for those begun, and returns ctx's error.
func Map[T any](ctx context.Context, n int, job func(i int) T) ([]T, error) {
	results, cores := make([]T, n), make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for i := range n {
		if cores <- struct{}{}; ctx.Err() != nil {
			break
		}
		group.Go(func() {
			results[i] = job(i)
			<-cores
		})
	}
	group.Wait()
	return results, ctx.Err()
}
