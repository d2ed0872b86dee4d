// Package check is "accrete check", which the browser suite shares. It opens a page that embeds the
// game, runs scenes in it, and judges them from outside: by the element's public members, by what is
// handed to the GPU, by screenshots and by a real click.
//
// No verdict depends on how fast the machine is. The scripts under page decide when the game gets
// a frame and hold it in view, and time is counted in steps.
//
// Package judge holds the rules, baseline compares a run with an earlier one, and report writes the
// results out.
package check

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/accrete-game/accrete/internal/check/judge"
)

const (
	// A tab costs a start-up and a watch in real time, which this many scenes repay.
	scenesForATab = 16
	// A tab keeps two processors busy: one with the game, and one with painting in software.
	processorsForATab = 2
	// tries is how often something is done that the page may disturb.
	tries = 3
	// retryPause lets the page finish whatever it was doing.
	retryPause = 500 * time.Millisecond
)

// Options say where and how to check.
type Options struct {
	URL           string
	Width, Height int           // of the viewport, in CSS pixels
	Timeout       time.Duration // for the page to load, or to stand without progress
	NoClick       bool
	Tabs          int // how many scenes run side by side; 0 for as many as pay
}

// Run checks the scenes in a browser from chrome.Start, and returns their results in order.
func Run(browser context.Context, o Options, scenes []Scene) []Result {
	if o.Tabs == 0 {
		o.Tabs = max(1, min(runtime.GOMAXPROCS(0)/processorsForATab, (len(scenes)+scenesForATab-1)/scenesForATab))
	}
	results := make([]Result, len(scenes))
	queue := make(chan *Result, len(scenes))
	for i, scene := range scenes {
		results[i].Scene = scene
		queue <- &results[i]
	}
	close(queue)
	var tabs sync.WaitGroup
	for range o.Tabs {
		tabs.Go(func() { work(browser, o, queue) })
	}
	tabs.Wait()
	return results
}

// work takes scenes from the queue through one tab, and replaces the tab if a scene breaks it.
func work(browser context.Context, o Options, queue <-chan *Result) {
	var t *tab
	var noGame error // would be the same for every scene
	for r := range queue {
		if r.Err = noGame; noGame != nil {
			continue
		}
		began := time.Now()
		if t == nil {
			t = newTab(browser, o)
			noGame = t.visit()
		}
		if r.Err = noGame; noGame == nil {
			r.Err = t.check(r)
		}
		if r.Screenshot == nil && !errors.Is(r.Err, ErrNoPage) {
			r.Screenshot, _ = t.screenshot(lastLookLimit) // the verdict stands without its picture
		}
		r.PageErrors, r.Took = t.pageErrors(), time.Since(began)
		if r.Err != nil || t.broken {
			t.close()
			t = nil
		}
	}
	if t != nil {
		t.close()
	}
}

// check fills in a result, or returns why it could not.
func (t *tab) check(r *Result) error {
	err := t.examine(r)
	reported, askErr := call[[]string](t, `check.errors`)
	// A game that crashes takes the check with it, and has failed.
	if err != nil && len(reported) == 0 {
		r.Conditions = nil
		return err
	}
	if t.broken = t.broken || err != nil; askErr != nil && r.Faults() == nil {
		r.Conditions = nil
		return askErr
	}
	quiet := judge.Condition{Name: "the game reported no error"}
	if len(reported) > 0 {
		quiet.Fault = "the game reported: " + strings.Join(slices.Compact(reported), "; ")
	}
	r.Conditions = append(r.Conditions, quiet)
	return nil
}

// examine adds conditions to a result for as long as it can.
func (t *tab) examine(r *Result) error {
	err := t.watch(r)
	for try := 1; try < tries && errors.Is(err, errDisturbed); try++ {
		time.Sleep(retryPause)
		err = t.watch(r)
	}
	if hidden, ok := errors.AsType[*hiddenError](err); ok {
		r.Conditions, r.Screenshot = []judge.Condition{hidden.visible}, hidden.screenshot
		return nil
	}
	if err != nil {
		return err
	}
	r.Conditions = append(judge.Settling(r.World, r.Drawn), judge.Drawing(r.Drawn, r.Path))
	if r.Baseline != nil {
		same := judge.Condition{Name: "it matches its baseline"}
		if r.Difference = r.Baseline.Compare(r.Path, r.Score); r.Difference != nil {
			same.Fault = r.Difference.Text
		}
		r.Conditions = append(r.Conditions, same)
	}

	seen, err := t.look(r.World)
	if err != nil {
		return err
	}
	r.Conditions, r.Screenshot = append(r.Conditions, seen.conditions()...), seen.screenshot
	if t.NoClick || seen.visible.Fault != "" {
		return nil
	}
	clicked, err := t.click()
	if err == nil {
		r.Conditions = append(r.Conditions, clicked)
	}
	return err
}
