package view

import "github.com/go-gl/mathgl/mgl32"

// Camera maps a box onto a whole canvas, so that the canvas's edges are the walls.
type Camera struct {
	// ToClip is a mgl32.Mat3. As a field, that type would link its String method, and so fmt.
	ToClip        [9]float32
	Width, Height int     // of the canvas, in pixels
	Pixel         float32 // in the box's units
}

// NewCamera returns the camera for a box that starts at the origin.
func NewCamera(box mgl32.Vec2, width, height int) Camera {
	return Camera{
		ToClip: mgl32.Translate2D(-1, -1).Mul3(mgl32.Scale2D(2/box.X(), 2/box.Y())),
		Width:  width, Height: height,
		Pixel: max(box.X()/float32(width), box.Y()/float32(height)),
	}
}

// PixelCamera returns the camera whose unit is one pixel.
func PixelCamera(width, height int) Camera {
	return NewCamera(mgl32.Vec2{float32(width), float32(height)}, width, height)
}

// Resized returns a camera that shows the same box on a canvas of another size.
func (c Camera) Resized(width, height int) Camera {
	c.Pixel *= max(float32(c.Width)/float32(width), float32(c.Height)/float32(height))
	c.Width, c.Height = width, height
	return c
}

func (c *Camera) toWorld(u, w float32) (x, y float32) {
	p := mgl32.Mat3(c.ToClip).Inv().Mul3x1(mgl32.Vec3{2*u - 1, 1 - 2*w, 1})
	return p.X(), p.Y()
}
