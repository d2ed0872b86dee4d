package physics

// aids says how much of each aid to a steady pile applies, from 0 to 1. They
// stand for friction and for losses, so they fade with them.
type aids struct {
	rolling float32 // rolling resistance
	drag    float32 // that of a buried body
	hold    float32 // taking a body that is slow, or pressed from one side, to stay where it is
}

func newAids(cfg *Config) aids {
	grip, loss := min(1, cfg.Friction/fullGrip), min(1, (1-cfg.Restitution)/fullLoss)
	if cfg.Arcade {
		return aids{rolling: grip, drag: 1, hold: 1}
	}
	return aids{rolling: grip * loss, drag: max(grip, loss), hold: grip}
}
