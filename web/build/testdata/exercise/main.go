// Exercise does what needs the runtime's table of functions: it grows a stack that holds pointers,
// collects garbage, recovers from a panic, and at last crashes.
package main

import "runtime"

func sum(depth int) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	held := &[]int{depth}
	keep = held
	return sum(depth-1) + (*held)[0]
}

var keep *[]int

func recovers() (recovered bool) {
	defer func() { recovered = recover() != nil }()
	return (*keep)[1] == 0
}

//go:noinline
func crash() { inlined() }

func inlined() { panic("on purpose") }

func main() {
	println(sum(1000), recovers())
	crash()
}
