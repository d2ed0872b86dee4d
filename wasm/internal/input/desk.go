package input

import "strings"

// A Device is something that one person plays with.
type Device uint8

// The devices. Those from FirstPad on are gamepads, by their index.
const (
	NoDevice  Device = iota
	LeftKeys         // the letters and Space
	RightKeys        // the arrows and Enter
	Mouse
	Fingers // the only device that can have both seats, since each finger plays where it lands
	FirstPad
)

const (
	// MouseID is the id of the pointer that is a mouse.
	MouseID = -1

	// Bystander is the reader of the devices that have no seat. They can only steer the menus.
	Bystander = 2

	maxPads = 16
)

// A Desk hands each device's readings to the reader of its seat. Unless it is
// shared, that is the first for them all. The zero value is ready to use.
type Desk struct {
	Readers [Bystander + 1]Reader

	shared  bool
	devices [2]Device // by seat
	shift   [2]bool   // on the left of the keyboard, and on the right
	pads    [maxPads]padReading
}

type padReading struct {
	x, y    float32
	buttons Buttons
	used    bool // a button has been pressed since it was plugged in
}

// Share says whether two people play, who each take a seat by a press.
func (d *Desk) Share(shared bool) {
	if d.shared != shared {
		d.shared = shared
		d.Vacate()
	}
}

// Vacate takes every device from its seat.
func (d *Desk) Vacate() {
	d.devices = [2]Device{}
	d.Release()
	for i := range d.Readers { // a button that is down already is no press for its new reader
		p := d.padsOf(i)
		d.Readers[i].pad.buttons = withFlicks(p.x, p.y, p.buttons)
	}
}

// Device is the one that has a seat of a shared desk.
func (d *Desk) Device(seat int) Device { return d.devices[seat] }

// Vacant reports whether a seat waits for its player.
func (d *Desk) Vacant() bool {
	return d.shared && (d.devices[0] == NoDevice || d.devices[1] == NoDevice)
}

// SetMenu is [Reader.SetMenu] for everyone.
func (d *Desk) SetMenu(open bool) {
	for i := range d.Readers {
		d.Readers[i].SetMenu(open)
	}
}

// InMenu reports whether a menu is open.
func (d *Desk) InMenu() bool { return d.Readers[0].menu }

// Release is [Reader.Release] for everyone.
func (d *Desk) Release() {
	d.shift = [2]bool{}
	for i := range d.Readers {
		d.Readers[i].Release()
	}
}

// seatOf finds a device's reader. With a press, one that has no seat takes the
// one that it is nearer to, or else the other.
func (d *Desk) seatOf(device Device, near int, pressed bool) int {
	if !d.shared {
		return 0
	}
	order := [...]int{near, 1 - near}
	joins := func(seat int) bool { return pressed && !d.InMenu() && d.devices[seat] == NoDevice }
	for _, seat := range order {
		if d.devices[seat] == device || device == Fingers && joins(seat) {
			d.devices[seat] = device
			return seat
		}
	}
	for _, seat := range order {
		if joins(seat) {
			d.devices[seat] = device
			return seat
		}
	}
	return Bystander
}

// Key is [Reader.Key].
func (d *Desk) Key(k Key) bool {
	half := 0
	if strings.HasPrefix(k.Name, "Arrow") || k.Name == "Enter" || k.Code == "ShiftRight" {
		half = 1
	}
	if k.Name == "Shift" {
		d.shift[half] = k.Down
	}
	k.Shift = k.Shift && (!d.shared || d.shift[half])
	kind := k.meaning()
	plays := kind == Left || kind == Right || kind == Drop || kind == Swap
	return d.Readers[d.seatOf(LeftKeys+Device(half), half, plays && k.Down)].Key(k)
}

// Pointer is [Reader.Pointer]. Two people's boards lie side by side.
func (d *Desk) Pointer(phase Phase, id int32, x, y float32) {
	device, near := Fingers, 0
	if id == MouseID {
		device = Mouse
	}
	if x > 0.5 {
		near = 1
	}
	for seat := range d.devices { // a finger keeps the board on which it landed
		if p := d.Readers[seat].pointer; p.down && p.id == id {
			near = seat
		}
	}
	d.Readers[d.seatOf(device, near, phase == Pressed)].Pointer(phase, id, x, y)
}

// Pad is [Reader.Pad] for the gamepad with an index.
func (d *Desk) Pad(index int, x, y float32, buttons Buttons, now float64) {
	if index < 0 || index >= maxPads {
		return
	}
	p := &d.pads[index]
	pressed := buttons&^p.buttons&^(ButtonStart|ButtonSelect) != 0
	*p = padReading{x, y, buttons, p.used || buttons != 0}
	seat := d.seatOf(FirstPad+Device(index), 0, pressed)
	all := d.padsOf(seat)
	d.Readers[seat].Pad(all.x, all.y, all.buttons, now)
}

// padsOf joins a reader's gamepads into one.
func (d *Desk) padsOf(reader int) (all padReading) {
	for i, p := range &d.pads {
		if d.seatOf(FirstPad+Device(i), 0, false) != reader {
			continue
		}
		if all.buttons |= p.buttons; p.x*p.x+p.y*p.y > all.x*all.x+all.y*all.y {
			all.x, all.y = p.x, p.y
		}
	}
	return all
}

// Unplug frees a gamepad's seat, and reports whether someone was playing with it.
func (d *Desk) Unplug(index int) (played bool) {
	if index < 0 || index >= maxPads {
		return false
	}
	d.Pad(index, 0, 0, 0, 0)
	seat := d.seatOf(FirstPad+Device(index), 0, false)
	played, d.pads[index].used = seat != Bystander && d.pads[index].used, false
	if played {
		d.devices[seat] = NoDevice
	}
	return played
}
