package physics

import "slices"

// A sweeper finds the pairs of rectangles that overlap. It cuts the box into
// upright strips a few rectangles wide and sweeps each from the floor up,
// so neither empty space nor a mix of sizes slows it.
type sweeper struct {
	rects, sorted []rect
	entries       []rect  // each strip's rectangles, lowest first
	starts        []int32 // where each strip ends in entries, once they are filled
	found         []link
	scaleX        float32
	scaleY        float32
	stripWidth    uint64
}

// A rect is in 65,536ths of the box's sides.
type rect struct {
	left, bottom, right, top uint16
	body                     id
}

const rectSpan = 1<<16 - 1

func (s *sweeper) begin(cfg *Config) {
	s.rects = s.rects[:0]
	s.scaleX, s.scaleY = rectSpan/cfg.Width, rectSpan/cfg.Height
	if s.stripWidth = stripWidth; cfg.Arcade {
		s.stripWidth = arcadeStripWidth
	}
}

func (s *sweeper) add(body id, b bounds) {
	left, right := quantizeSpan(b.left, b.right, s.scaleX)
	bottom, top := quantizeSpan(b.bottom, b.top, s.scaleY)
	s.rects = append(s.rects, rect{left, bottom, right, top, body})
}

func quantizeSpan(low, high, scale float32) (_, _ uint16) {
	return quantize(low * scale), quantize(high * scale)
}

// quantize clamps an integer, which takes no branch. No place is so far outside the box that it would overflow.
func quantize(v float32) uint16 { return uint16(min(max(int64(v), 0), rectSpan)) }

// sweep lists the overlapping pairs in s.found. It stops early, and reports
// false, once there are more than limit.
func (s *sweeper) sweep(limit int) bool {
	s.found = s.found[:0]
	if len(s.rects) == 0 {
		return true
	}
	s.sortByBottom()
	strips := s.fillStrips()
	found, start := s.found, int32(0)
	for strip, end := range s.starts {
		entries := s.entries[start:end]
		start = end
		stripStart := int((uint64(strip)<<16 + strips - 1) / strips)
		for i := range entries {
			a := entries[i]
			// A pair is listed by the strip in which its overlap begins.
			left, right, firstLeft := int(a.left), int(a.right), 0
			if left < stripStart {
				firstLeft = stripStart
			}
			// Every candidate is written, and only those that overlap are kept,
			// which is quicker than a branch that no processor can foresee.
			n, others := len(found), entries[i+1:]
			found = slices.Grow(found, len(others))[:n+len(others)]
			for _, b := range others {
				if b.bottom > a.top {
					break
				}
				found[n] = link{a.body, b.body}
				n += 1 + ((right-int(b.left))|(int(b.right)-left)|(int(b.left)-firstLeft))>>63
			}
			found = found[:n]
			if len(found) > limit {
				s.keep(found)
				return false
			}
		}
	}
	s.keep(found)
	return true
}

// keep puts the lower id of each pair first.
func (s *sweeper) keep(found []link) {
	for i, l := range found {
		swap := (l.a ^ l.b) & ((l.b - l.a) >> 31)
		found[i] = link{l.a ^ swap, l.b ^ swap}
	}
	s.found = found
}

func stripOf(x uint16, strips uint64) int { return int(uint64(x) * strips >> 16) }

// sortByBottom is a radix sort: linear, and stable, so ties fall the same way
// on every run.
func (s *sweeper) sortByBottom() {
	s.sorted = resize(s.sorted, len(s.rects))
	rects, sorted := s.rects, s.sorted
	// The lower half of each word counts low bytes, and the upper half high ones.
	const upper = 1 << 32
	var places [256]uint64
	for _, r := range rects {
		places[uint8(r.bottom)]++
		places[r.bottom>>8] += upper
	}
	var sum uint64
	for i := 0; i < len(places); i += 4 { // a small board would spend most of its sort here
		p := (*[4]uint64)(places[i:])
		p[0], p[1], p[2], p[3], sum = sum, sum+p[0], sum+p[0]+p[1], sum+p[0]+p[1]+p[2], sum+p[0]+p[1]+p[2]+p[3]
	}
	for _, r := range rects {
		sorted[places[uint8(r.bottom)]%upper] = r
		places[uint8(r.bottom)]++
	}
	for _, r := range sorted {
		rects[places[r.bottom>>8]/upper] = r
		places[r.bottom>>8] += upper
	}
}

// widths is the sum of the rectangles' widths.
func (s *sweeper) widths() (sum uint64) {
	for _, r := range s.rects {
		sum += uint64(r.right-r.left) + 1
	}
	return sum
}

// fillStrips deals the sorted rectangles into strips and returns their number.
func (s *sweeper) fillStrips() uint64 {
	n := uint64(len(s.rects))
	strips := max(1, min(n, n<<16/(s.widths()*s.stripWidth)))
	starts := resize(s.starts, int(strips))
	clear(starts)
	for _, r := range s.rects {
		for strip := stripOf(r.left, strips); strip <= stripOf(r.right, strips); strip++ {
			starts[strip]++
		}
	}
	var total int32
	for strip, count := range starts {
		starts[strip], total = total, total+count
	}
	entries := resize(s.entries, int(total))
	for _, r := range s.rects {
		for strip := stripOf(r.left, strips); strip <= stripOf(r.right, strips); strip++ {
			entries[starts[strip]] = r
			starts[strip]++
		}
	}
	s.starts, s.entries = starts, entries
	return strips
}
