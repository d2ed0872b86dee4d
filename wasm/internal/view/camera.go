package view

// Camera maps a box onto a whole canvas, so that the canvas's edges are the walls.
type Camera struct {
	// ToClip is a matrix by columns, which only scales and shifts.
	ToClip        [9]float32
	Width, Height int     // of the canvas, in pixels
	Pixel         float32 // in the box's units
}

// NewCamera returns the camera for a box that starts at the origin.
func NewCamera(boxWidth, boxHeight float32, width, height int) Camera {
	return Camera{
		ToClip: [9]float32{2 / boxWidth, 0, 0, 0, 2 / boxHeight, 0, -1, -1, 1},
		Width:  width, Height: height,
		Pixel: max(boxWidth/float32(width), boxHeight/float32(height)),
	}
}

// PixelCamera returns the camera whose unit is one pixel.
func PixelCamera(width, height int) Camera {
	return NewCamera(float32(width), float32(height), width, height)
}

// Resized returns a camera that shows the same box on a canvas of another size.
func (c Camera) Resized(width, height int) Camera {
	c.Pixel *= max(float32(c.Width)/float32(width), float32(c.Height)/float32(height))
	c.Width, c.Height = width, height
	return c
}

// Flipped returns the camera with its picture upside down.
func (c Camera) Flipped() Camera {
	c.ToClip[4], c.ToClip[7] = -c.ToClip[4], -c.ToClip[7]
	return c
}

// Pixels returns the left, bottom, right and top edges of a board, to the nearest pixel.
func (c *Camera) Pixels(p Place) [4]int {
	x, y := c.ToClip[0]*float32(c.Width)/2, c.ToClip[4]*float32(c.Height)/2
	return [...]int{int(p.X*x + .5), int(p.Y*y + .5), int((p.X+p.W)*x + .5), int((p.Y+p.H)*y + .5)}
}

func (c *Camera) toWorld(u, w float32) (x, y float32) {
	m := &c.ToClip
	return (2*u - 1 - m[6]) / m[0], (1 - 2*w - m[7]) / m[4]
}
