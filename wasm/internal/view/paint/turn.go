package paint

// TurnSince turns the shapes from index first on about their frame's origin, so
// that what pointed up points along the unit vector (x, y). Crops stay as they are.
func (p *Pen) TurnSince(first int, x, y float32) {
	for i := first; i < len(p.Shapes); i++ {
		s := &p.Shapes[i]
		s.x, s.y = s.x*y+s.y*x, s.y*y-s.x*x
		s.cos, s.sin = s.cos*y+s.sin*x, s.sin*y-s.cos*x
	}
}
