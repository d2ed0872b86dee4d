// Code generated from wasm/internal/message by go generate. DO NOT EDIT.

package message

import "github.com/accrete-game/accrete/game/jsonlite"

func (h *Handlers) dispatch(c *call) (known bool) {
	switch c.name {
	case "resize":
		width := c.int(0, "width")
		height := c.int(1, "height")
		if c.accepts(2) {
			h.Page.Resize(width, height)
			c.finish(nil)
		}
	case "setLook":
		dark := c.bool(0, "dark")
		reducedMotion := c.bool(1, "reducedMotion")
		if c.accepts(2) {
			h.Page.SetLook(dark, reducedMotion)
			c.finish(nil)
		}
	case "setHidden":
		hidden := c.bool(0, "hidden")
		if c.accepts(1) {
			h.Page.SetHidden(hidden)
			c.finish(nil)
		}
	case "setContextLost":
		lost := c.bool(0, "lost")
		if c.accepts(1) {
			h.Page.SetContextLost(lost)
			c.finish(nil)
		}
	case "picture":
		width := c.int(0, "width")
		if c.accepts(1) {
			c.finish(h.Page.Picture(width))
		}
	case "key":
		key := readKey(c.arg(0, "key"))
		if c.accepts(1) {
			value := h.Table.Key(key)
			if w := c.reply(nil); w != nil {
				w.Bool(value)
				c.end()
			}
		}
	case "release":
		if c.accepts(0) {
			h.Table.Release()
			c.finish(nil)
		}
	case "setMenu":
		open := c.bool(0, "open")
		if c.accepts(1) {
			h.Table.SetMenu(open)
			c.finish(nil)
		}
	case "setPaused":
		paused := c.bool(0, "paused")
		if c.accepts(1) {
			h.Table.SetPaused(paused)
			c.finish(nil)
		}
	case "state":
		if c.accepts(0) {
			value := h.Table.State()
			if w := c.reply(nil); w != nil {
				w.Raw(string(value))
				c.end()
			}
		}
	case "drop":
		x := c.any(0, "x")
		seat := c.any(1, "seat")
		if c.accepts(2) {
			value := h.Table.Drop(x, seat)
			if w := c.reply(nil); w != nil {
				w.Bool(value)
				c.end()
			}
		}
	case "swap":
		seat := c.any(0, "seat")
		if c.accepts(1) {
			value := h.Table.Swap(seat)
			if w := c.reply(nil); w != nil {
				w.Bool(value)
				c.end()
			}
		}
	case "undo":
		if c.accepts(0) {
			value := h.Table.Undo()
			if w := c.reply(nil); w != nil {
				w.Bool(value)
				c.end()
			}
		}
	case "pressUndo":
		if c.accepts(0) {
			h.Table.PressUndo()
			c.finish(nil)
		}
	case "pressHint":
		if c.accepts(0) {
			h.Table.PressHint()
			c.finish(nil)
		}
	case "takeBack":
		if c.accepts(0) {
			h.Table.TakeBack()
			c.finish(nil)
		}
	case "hint":
		if c.accepts(0) {
			h.Table.Hint(func(value float32, err error) {
				if w := c.reply(err); w != nil {
					w.Float32(value)
					c.end()
				}
			})
		}
	case "record":
		if c.accepts(0) {
			value := h.Table.Record()
			if w := c.reply(nil); w != nil {
				w.String(value)
				c.end()
			}
		}
	case "pace":
		if c.accepts(0) {
			value := h.Table.Pace()
			if w := c.reply(nil); w != nil {
				w.Open('[')
				for i := range value {
					w.Int(int64(value[i]))
				}
				w.Close(']')
				c.end()
			}
		}
	case "seek":
		step := c.int(0, "step")
		if c.accepts(1) {
			c.finish(h.Table.Seek(step))
		}
	case "setSpeed":
		speed := c.int(0, "speed")
		if c.accepts(1) {
			c.finish(h.Table.SetSpeed(speed))
		}
	case "toggleReplay":
		if c.accepts(0) {
			c.finish(h.Table.ToggleReplay())
		}
	case "setOffer":
		modes := c.string(0, "modes")
		aids := c.string(1, "aids")
		if c.accepts(2) {
			h.Games.SetOffer(modes, aids)
			c.finish(nil)
		}
	case "start":
		attributes := readAttributes(c.arg(0, "attributes"))
		autoplay := c.bool(1, "autoplay")
		if c.accepts(2) {
			h.Games.Start(attributes, autoplay, c.finish)
		}
	case "followAttributes":
		attributes := readAttributes(c.arg(0, "attributes"))
		if c.accepts(1) {
			h.Games.FollowAttributes(attributes, c.finish)
		}
	case "setAutoplay":
		on := c.bool(0, "on")
		if c.accepts(1) {
			h.Games.SetAutoplay(on)
			c.finish(nil)
		}
	case "takeOver":
		if c.accepts(0) {
			h.Games.TakeOver()
			c.finish(nil)
		}
	case "restart":
		options := c.any(0, "options")
		if c.accepts(1) {
			h.Games.Restart(options, c.finish)
		}
	case "again":
		if c.accepts(0) {
			h.Games.Again(c.finish)
		}
	case "goHome":
		mode := c.string(0, "mode")
		if c.accepts(1) {
			h.Games.GoHome(mode, c.finish)
		}
	case "playDay":
		date := c.int(0, "date")
		if c.accepts(1) {
			h.Games.PlayDay(date, c.finish)
		}
	case "resume":
		id := c.string(0, "id")
		if c.accepts(1) {
			h.Games.Resume(id, c.finish)
		}
	case "load":
		scene := c.any(0, "scene")
		if c.accepts(1) {
			c.finish(h.Games.Load(scene))
		}
	case "open":
		record := c.string(0, "record")
		if c.accepts(1) {
			h.Games.Open(record, c.finish)
		}
	case "inspect":
		record := c.string(0, "record")
		if c.accepts(1) {
			h.Games.Inspect(record, func(value RecordInfo, err error) {
				if w := c.reply(err); w != nil {
					value.write(w)
					c.end()
				}
			})
		}
	case "watch":
		record := c.string(0, "record")
		if c.accepts(1) {
			h.Games.Watch(record, c.finish)
		}
	case "challenge":
		record := c.string(0, "record")
		if c.accepts(1) {
			h.Games.Challenge(record, c.finish)
		}
	case "cancel":
		if c.accepts(0) {
			h.Games.Cancel()
			c.finish(nil)
		}
	case "playOn":
		if c.accepts(0) {
			c.finish(h.Games.PlayOn())
		}
	case "summary":
		if c.accepts(0) {
			value := h.Games.Summary()
			if w := c.reply(nil); w != nil {
				value.write(w)
				c.end()
			}
		}
	case "rankings":
		language := c.string(0, "language")
		if c.accepts(1) {
			value := h.Games.Rankings(language)
			if w := c.reply(nil); w != nil {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
				c.end()
			}
		}
	case "refresh":
		thorough := c.bool(0, "thorough")
		if c.accepts(1) {
			h.Games.Refresh(thorough)
			c.finish(nil)
		}
	case "leave":
		if c.accepts(0) {
			h.Games.Leave()
			c.finish(nil)
		}
	case "setLevels":
		files := c.arg(0, "files").Others()
		failure := c.string(1, "failure")
		if c.accepts(2) {
			h.Levels.SetLevels(files, failure)
			c.finish(nil)
		}
	case "fetchCampaign":
		if c.accepts(0) {
			h.Levels.FetchCampaign(c.finish)
		}
	case "campaign":
		if c.accepts(0) {
			value := h.Levels.Campaign()
			if w := c.reply(nil); w != nil {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
				c.end()
			}
		}
	case "playLevel":
		number := c.int(0, "number")
		if c.accepts(1) {
			h.Levels.PlayLevel(number, c.finish)
		}
	case "openRoom":
		rule := c.string(0, "rule")
		if c.accepts(1) {
			c.finish(h.Rooms.OpenRoom(rule))
		}
	case "joinRoom":
		code := c.string(0, "code")
		if c.accepts(1) {
			c.finish(h.Rooms.JoinRoom(code))
		}
	case "leaveRoom":
		if c.accepts(0) {
			h.Rooms.LeaveRoom()
			c.finish(nil)
		}
	case "resign":
		if c.accepts(0) {
			h.Rooms.Resign()
			c.finish(nil)
		}
	case "rematch":
		if c.accepts(0) {
			h.Rooms.Rematch()
			c.finish(nil)
		}
	case "setConnected":
		connected := c.bool(0, "connected")
		if c.accepts(1) {
			h.Rooms.SetConnected(connected)
			c.finish(nil)
		}
	case "hearRoom":
		message := c.string(0, "message")
		if c.accepts(1) {
			h.Rooms.HearRoom(message)
			c.finish(nil)
		}
	case "modes":
		if c.accepts(0) {
			value := h.Library.Modes()
			if w := c.reply(nil); w != nil {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
				c.end()
			}
		}
	case "finished":
		mode := c.string(0, "mode")
		if c.accepts(1) {
			value, err := h.Library.Finished(mode)
			if w := c.reply(err); w != nil {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
				c.end()
			}
		}
	case "unfinished":
		if c.accepts(0) {
			value := h.Library.Unfinished()
			if w := c.reply(nil); w != nil {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
				c.end()
			}
		}
	case "board":
		id := c.string(0, "id")
		if c.accepts(1) {
			value, err := h.Library.Board(id)
			if w := c.reply(err); w != nil {
				value.write(w)
				c.end()
			}
		}
	case "delete":
		id := c.string(0, "id")
		if c.accepts(1) {
			h.Library.Delete(id)
			c.finish(nil)
		}
	case "day":
		date := c.int(0, "date")
		if c.accepts(1) {
			value := h.Library.Day(date)
			if w := c.reply(nil); w != nil {
				value.write(w)
				c.end()
			}
		}
	case "waitForPars":
		if c.accepts(0) {
			h.Library.WaitForPars(c.finish)
		}
	case "lifetime":
		if c.accepts(0) {
			value := h.Library.Lifetime()
			if w := c.reply(nil); w != nil {
				value.write(w)
				c.end()
			}
		}
	case "rivals":
		if c.accepts(0) {
			value := h.Library.Rivals()
			if w := c.reply(nil); w != nil {
				value.write(w)
				c.end()
			}
		}
	case "settings":
		if c.accepts(0) {
			value := h.Library.Settings()
			if w := c.reply(nil); w != nil {
				w.Any(value)
				c.end()
			}
		}
	case "saveSettings":
		changed := c.arg(0, "changed").Others()
		if c.accepts(1) {
			c.finish(h.Library.SaveSettings(changed))
		}
	case "exportFile":
		if c.accepts(0) {
			value := h.Library.ExportFile()
			if w := c.reply(nil); w != nil {
				w.String(value)
				c.end()
			}
		}
	case "importFile":
		text := c.string(0, "text")
		if c.accepts(1) {
			h.Library.ImportFile(text, c.finish)
		}
	case "unreadable":
		if c.accepts(0) {
			value := h.Library.Unreadable()
			if w := c.reply(nil); w != nil {
				w.String(value)
				c.end()
			}
		}
	case "deleteUnreadable":
		if c.accepts(0) {
			h.Library.DeleteUnreadable()
			c.finish(nil)
		}
	case "readSkin":
		text := c.string(0, "text")
		if c.accepts(1) {
			value, err := h.Skins.ReadSkin(text)
			if w := c.reply(err); w != nil {
				value.write(w)
				c.end()
			}
		}
	case "setSkin":
		text := c.string(0, "text")
		pictures := readList(c.arg(1, "pictures"), readSkinPicture)
		host := readHostColors(c.arg(2, "host"))
		if c.accepts(3) {
			value, err := h.Skins.SetSkin(text, pictures, host)
			if w := c.reply(err); w != nil {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
				c.end()
			}
		}
	case "whyUnreadable":
		head := c.string(0, "head")
		if c.accepts(1) {
			value := h.Skins.WhyUnreadable(head)
			if w := c.reply(nil); w != nil {
				w.String(value)
				c.end()
			}
		}
	default:
		return false
	}
	return true
}

// Hud sends a Hud.
func (o *Outbox) Hud(m Hud) {
	w := o.begin("hud")
	w.Key("mode")
	if m.Mode.Present {
		w.String(m.Mode.Value)
	} else {
		w.Null()
	}
	putString(w, "offered", m.Offered)
	w.Key("aids")
	m.Aids.write(w)
	w.Key("kind")
	w.String(string(m.Kind))
	w.Key("seed")
	w.Int(int64(m.Seed))
	putFloat(w, "width", m.Width)
	putFloat(w, "height", m.Height)
	putInt(w, "score", m.Score)
	putInt(w, "best", m.Best)
	putCount(w, "held", m.Held)
	putCount(w, "reserve", m.Reserve)
	w.Key("next")
	w.Open('[')
	for i := range m.Next {
		if m.Next[i].Present {
			w.Int(int64(m.Next[i].Value))
		} else {
			w.Null()
		}
	}
	w.Close(']')
	putInt(w, "largest", m.Largest)
	putInt(w, "longestChain", m.LongestChain)
	putInt(w, "drops", m.Drops)
	putCount(w, "dropsLeft", m.DropsLeft)
	putCount(w, "secondsLeft", m.SecondsLeft)
	putFloat(w, "danger", m.Danger)
	putCount(w, "under", m.Under)
	putBool(w, "underIsStone", m.UnderIsStone)
	putInt(w, "aim", m.Aim)
	putBool(w, "round", m.Round)
	putBool(w, "pours", m.Pours)
	w.Key("phase")
	w.String(string(m.Phase))
	putBool(w, "played", m.Played)
	putBool(w, "steerable", m.Steerable)
	putBool(w, "waiting", m.Waiting)
	putBool(w, "canSwap", m.CanSwap)
	putBool(w, "canUndo", m.CanUndo)
	putBool(w, "canHint", m.CanHint)
	putBool(w, "thinking", m.Thinking)
	putBool(w, "canWatch", m.CanWatch)
	putBool(w, "canRestart", m.CanRestart)
	putBool(w, "away", m.Away)
	w.Key("leaving")
	w.String(string(m.Leaving))
	putBool(w, "assisted", m.Assisted)
	putBool(w, "unverified", m.Unverified)
	putBool(w, "over", m.Over)
	w.Key("verdict")
	if m.Verdict.Present {
		w.String(string(m.Verdict.Value))
	} else {
		w.Null()
	}
	putBool(w, "paused", m.Paused)
	putBool(w, "autoplay", m.Autoplay)
	putBool(w, "contextLost", m.ContextLost)
	w.Key("replay")
	if m.Replay.Present {
		m.Replay.Value.write(w)
	} else {
		w.Null()
	}
	w.Key("rival")
	if m.Rival.Present {
		m.Rival.Value.write(w)
	} else {
		w.Null()
	}
	w.Key("level")
	if m.Level.Present {
		m.Level.Value.write(w)
	} else {
		w.Null()
	}
	w.Key("versus")
	if m.Versus.Present {
		m.Versus.Value.write(w)
	} else {
		w.Null()
	}
	w.Key("room")
	if m.Room.Present {
		m.Room.Value.write(w)
	} else {
		w.Null()
	}
	w.Key("standing")
	m.Standing.write(w)
	putCount(w, "date", m.Date)
	w.Key("today")
	m.Today.write(w)
	putInt(w, "attempt", m.Attempt)
	putInt(w, "par", m.Par)
	w.Close('}')
}

// Drop sends a Drop.
func (o *Outbox) Drop(m Drop) {
	w := o.begin("drop")
	putInt(w, "seat", m.Seat)
	putFloat(w, "x", m.X)
	putInt(w, "tier", m.Tier)
	w.Close('}')
}

// Impact sends a Impact.
func (o *Outbox) Impact(m Impact) {
	w := o.begin("impact")
	putInt(w, "seat", m.Seat)
	putFloat(w, "x", m.X)
	putFloat(w, "size", m.Size)
	putFloat(w, "speed", m.Speed)
	w.Key("material")
	w.String(string(m.Material))
	w.Close('}')
}

// Merge sends a Merge.
func (o *Outbox) Merge(m Merge) {
	w := o.begin("merge")
	putInt(w, "seat", m.Seat)
	putFloat(w, "x", m.X)
	putFloat(w, "y", m.Y)
	putInt(w, "tier", m.Tier)
	putInt(w, "points", m.Points)
	putInt(w, "chain", m.Chain)
	putBool(w, "vanished", m.Vanished)
	putInt(w, "multiplier", m.Multiplier)
	w.Close('}')
}

// Danger sends a Danger.
func (o *Outbox) Danger(m Danger) {
	w := o.begin("danger")
	putInt(w, "seat", m.Seat)
	putBool(w, "on", m.On)
	w.Close('}')
}

// Stones sends a Stones.
func (o *Outbox) Stones(m Stones) {
	w := o.begin("stones")
	putInt(w, "seat", m.Seat)
	w.Key("did")
	w.String(string(m.Did))
	putInt(w, "count", m.Count)
	w.Close('}')
}

// Over sends a Over.
func (o *Outbox) Over(m Over) {
	w := o.begin("over")
	putInt(w, "score", m.Score)
	putString(w, "mode", m.Mode)
	w.Key("seed")
	w.Int(int64(m.Seed))
	putBool(w, "assisted", m.Assisted)
	putCount(w, "winner", m.Winner)
	putString(w, "record", m.Record)
	w.Close('}')
}

// Swap sends a Swap.
func (o *Outbox) Swap(m Swap) {
	w := o.begin("swap")
	putInt(w, "seat", m.Seat)
	w.Close('}')
}

// Undo sends a Undo.
func (o *Outbox) Undo(m Undo) {
	w := o.begin("undo")
	w.Close('}')
}

// Hint sends a Hint.
func (o *Outbox) Hint(m Hint) {
	w := o.begin("hint")
	putFloat(w, "x", m.X)
	w.Close('}')
}

// Start sends a Start.
func (o *Outbox) Start(m Start) {
	w := o.begin("start")
	w.Close('}')
}

// Menu sends a Menu.
func (o *Outbox) Menu(m Menu) {
	w := o.begin("menu")
	w.Key("intent")
	w.String(string(m.Intent))
	w.Close('}')
}

// Confirm sends a Confirm.
func (o *Outbox) Confirm(m Confirm) {
	w := o.begin("confirm")
	w.Key("aid")
	w.String(string(m.Aid))
	w.Close('}')
}

// WantLevels sends a WantLevels.
func (o *Outbox) WantLevels(m WantLevels) {
	w := o.begin("wantLevels")
	w.Close('}')
}

// ToRoom sends a ToRoom.
func (o *Outbox) ToRoom(m ToRoom) {
	w := o.begin("toRoom")
	putString(w, "message", m.Message)
	w.Close('}')
}

// Stored sends a Stored.
func (o *Outbox) Stored(m Stored) {
	w := o.begin("stored")
	w.Close('}')
}

// Earned sends a Earned.
func (o *Outbox) Earned(m Earned) {
	w := o.begin("earned")
	putString(w, "name", m.Name)
	w.Close('}')
}

// Notice sends a Notice.
func (o *Outbox) Notice(m Notice) {
	w := o.begin("notice")
	w.Key("news")
	w.String(string(m.News))
	w.Close('}')
}

// Fault sends a Fault.
func (o *Outbox) Fault(m Fault) {
	w := o.begin("fault")
	w.Key("code")
	w.String(string(m.Code))
	putString(w, "message", m.Message)
	w.Close('}')
}

func (m *Aids) write(w *jsonlite.Writer) {
	w.Open('{')
	putBool(w, "reserve", m.Reserve)
	putBool(w, "undo", m.Undo)
	putBool(w, "hint", m.Hint)
	w.Close('}')
}

func (m *Position) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "step", m.Step)
	putInt(w, "steps", m.Steps)
	putFloat(w, "speed", m.Speed)
	w.Close('}')
}

func (m *Rival) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "score", m.Score)
	putInt(w, "final", m.Final)
	w.Close('}')
}

func (m *Versus) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "rule", m.Rule)
	putInt(w, "mine", m.Mine)
	putBool(w, "shared", m.Shared)
	w.Key("sides")
	w.Open('[')
	for i := range m.Sides {
		m.Sides[i].write(w)
	}
	w.Close(']')
	putInt(w, "toWin", m.ToWin)
	putInt(w, "round", m.Round)
	putInt(w, "count", m.Count)
	putCount(w, "secondsLeft", m.SecondsLeft)
	putBool(w, "decided", m.Decided)
	putCount(w, "roundWinner", m.RoundWinner)
	putCount(w, "winner", m.Winner)
	w.Key("beside")
	m.Beside.write(w)
	w.Key("inset")
	m.Inset.write(w)
	w.Close('}')
}

func (m *Arrangement) write(w *jsonlite.Writer) {
	w.Open('{')
	putFloat(w, "width", m.Width)
	putFloat(w, "height", m.Height)
	w.Key("boards")
	w.Open('[')
	for i := range m.Boards {
		m.Boards[i].write(w)
	}
	w.Close(']')
	w.Close('}')
}

func (m *Rect) write(w *jsonlite.Writer) {
	w.Open('{')
	putFloat(w, "x", m.X)
	putFloat(w, "y", m.Y)
	putFloat(w, "w", m.W)
	putFloat(w, "h", m.H)
	w.Close('}')
}

func (m *Side) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "player", m.Player)
	w.Key("device")
	w.String(string(m.Device))
	putInt(w, "score", m.Score)
	putInt(w, "wins", m.Wins)
	putInt(w, "queued", m.Queued)
	putFloat(w, "danger", m.Danger)
	w.Key("next")
	w.Open('[')
	for i := range m.Next {
		if m.Next[i].Present {
			w.Int(int64(m.Next[i].Value))
		} else {
			w.Null()
		}
	}
	w.Close(']')
	putCount(w, "reserve", m.Reserve)
	putBool(w, "canSwap", m.CanSwap)
	w.Close('}')
}

func (m *Rivals) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "rival", m.Rival)
	putString(w, "rule", m.Rule)
	w.Key("tallies")
	w.Open('[')
	for i := range m.Tallies {
		m.Tallies[i].write(w)
	}
	w.Close(']')
	w.Close('}')
}

func (m *Tally) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "rival", m.Rival)
	putInt(w, "wins", m.Wins)
	putInt(w, "losses", m.Losses)
	w.Close('}')
}

func (m *Room) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "code", m.Code)
	putInt(w, "visit", m.Visit)
	w.Key("stage")
	w.String(string(m.Stage))
	putBool(w, "linked", m.Linked)
	putBool(w, "failed", m.Failed)
	putBool(w, "inviting", m.Inviting)
	w.Key("friend")
	w.String(string(m.Friend))
	putBool(w, "held", m.Held)
	putCount(w, "late", m.Late)
	putCount(w, "friendLate", m.FriendLate)
	w.Key("ending")
	w.String(string(m.Ending))
	putBool(w, "again", m.Again)
	putBool(w, "friendAgain", m.FriendAgain)
	putString(w, "refusal", m.Refusal)
	putString(w, "cause", m.Cause)
	w.Close('}')
}

func (m *Level) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "number", m.Number)
	putString(w, "title", m.Title)
	w.Key("titles")
	w.Raw(string(m.Titles))
	putString(w, "mode", m.Mode)
	putString(w, "goal", m.Goal)
	putInt(w, "target", m.Target)
	putInt(w, "twoStars", m.TwoStars)
	putInt(w, "threeStars", m.ThreeStars)
	putInt(w, "drops", m.Drops)
	putInt(w, "seconds", m.Seconds)
	w.Close('}')
}

func (m *Standing) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "progress", m.Progress)
	putInt(w, "stars", m.Stars)
	putBool(w, "helped", m.Helped)
	putBool(w, "won", m.Won)
	putBool(w, "last", m.Last)
	w.Key("best")
	m.Best.write(w)
	w.Close('}')
}

func (m *MapLevel) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("level")
	m.Level.write(w)
	w.Key("best")
	m.Best.write(w)
	putInt(w, "chapter", m.Chapter)
	putInt(w, "needs", m.Needs)
	putBool(w, "current", m.Current)
	putBool(w, "inPlay", m.InPlay)
	w.Key("board")
	m.Board.write(w)
	w.Close('}')
}

func (m *LevelBest) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "stars", m.Stars)
	putInt(w, "drops", m.Drops)
	putInt(w, "score", m.Score)
	w.Close('}')
}

func (m *Today) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "date", m.Date)
	putBool(w, "done", m.Done)
	putInt(w, "streak", m.Streak)
	w.Close('}')
}

func (m *Day) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "attempts", m.Attempts)
	putBool(w, "done", m.Done)
	putInt(w, "best", m.Best)
	w.Key("targets")
	w.Open('[')
	for i := range m.Targets {
		w.Int(int64(m.Targets[i]))
	}
	w.Close(']')
	putInt(w, "medal", m.Medal)
	putBool(w, "ended", m.Ended)
	putBool(w, "assisted", m.Assisted)
	putBool(w, "late", m.Late)
	putInt(w, "score", m.Score)
	putInt(w, "drops", m.Drops)
	w.Key("pace")
	w.Open('[')
	for i := range m.Pace {
		w.Int(int64(m.Pace[i]))
	}
	w.Close(']')
	w.Close('}')
}

func (m *Lifetime) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("modes")
	w.Open('[')
	for i := range m.Modes {
		m.Modes[i].write(w)
	}
	w.Close(']')
	w.Key("achievements")
	w.Open('[')
	for i := range m.Achievements {
		m.Achievements[i].write(w)
	}
	w.Close(']')
	w.Key("medals")
	w.Open('[')
	for i := range m.Medals {
		w.Int(int64(m.Medals[i]))
	}
	w.Close(']')
	putInt(w, "longestStreak", m.LongestStreak)
	w.Close('}')
}

func (m *Totals) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "mode", m.Mode)
	putInt(w, "games", m.Games)
	putInt(w, "drops", m.Drops)
	putInt(w, "merges", m.Merges)
	putInt(w, "points", m.Points)
	putInt(w, "chain", m.Chain)
	putInt(w, "largest", m.Largest)
	w.Close('}')
}

func (m *Achievement) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "name", m.Name)
	putString(w, "mode", m.Mode)
	putInt(w, "progress", m.Progress)
	putInt(w, "goal", m.Goal)
	w.Key("at")
	w.Int(m.At)
	w.Close('}')
}

func (m *ModeInfo) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "name", m.Name)
	putInt(w, "tiers", m.Tiers)
	putInt(w, "dealt", m.Dealt)
	putBool(w, "topMerges", m.TopMerges)
	putInt(w, "drops", m.Drops)
	putInt(w, "seconds", m.Seconds)
	putBool(w, "dated", m.Dated)
	putBool(w, "replay", m.Replay)
	w.Close('}')
}

func readAttributes(v jsonlite.Value) (m Attributes) {
	v.Object("mode", "firstMode", "seed", "scene", "hasScene", "address", "elements", "index")
	m.Mode = v.Key("mode").Text()
	m.FirstMode = v.Key("firstMode").Text()
	m.Seed = v.Key("seed").Text()
	m.Scene = v.Key("scene").Text()
	m.HasScene = v.Key("hasScene").Bool()
	m.Address = v.Key("address").Text()
	m.Elements = readList(v.Key("elements"), readElement)
	m.Index = readInt(v.Key("index"))
	return m
}

func readElement(v jsonlite.Value) (m Element) {
	v.Object("id", "mode", "plain", "late")
	m.ID = v.Key("id").Text()
	m.Mode = v.Key("mode").Text()
	m.Plain = v.Key("plain").Bool()
	m.Late = v.Key("late").Bool()
	return m
}

func readKey(v jsonlite.Value) (m Key) {
	v.Object("key", "code", "down", "repeat", "shift", "onControl")
	m.Key = v.Key("key").Text()
	m.Code = v.Key("code").Text()
	m.Down = v.Key("down").Bool()
	m.Repeat = v.Key("repeat").Bool()
	m.Shift = v.Key("shift").Bool()
	m.OnControl = v.Key("onControl").Bool()
	return m
}

func (m *RecordInfo) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "mode", m.Mode)
	putInt(w, "score", m.Score)
	putInt(w, "drops", m.Drops)
	putInt(w, "largest", m.Largest)
	putBool(w, "over", m.Over)
	putBool(w, "assisted", m.Assisted)
	w.Key("level")
	if m.Level.Present {
		m.Level.Value.write(w)
	} else {
		w.Null()
	}
	putInt(w, "stars", m.Stars)
	putBool(w, "verified", m.Verified)
	w.Close('}')
}

func (m *Ranking) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "board", m.Board)
	putString(w, "mode", m.Mode)
	putBool(w, "level", m.Level)
	putString(w, "title", m.Title)
	putCount(w, "date", m.Date)
	putBool(w, "current", m.Current)
	putBool(w, "sendable", m.Sendable)
	w.Close('}')
}

func (m *Summary) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "score", m.Score)
	putBool(w, "over", m.Over)
	putBool(w, "assisted", m.Assisted)
	putBool(w, "theirs", m.Theirs)
	w.Close('}')
}

func (m *FinishedGame) write(w *jsonlite.Writer) {
	w.Open('{')
	putInt(w, "score", m.Score)
	w.Key("at")
	w.Int(m.At)
	putBool(w, "best", m.Best)
	putBool(w, "assisted", m.Assisted)
	putBool(w, "earlierRules", m.EarlierRules)
	putString(w, "rival", m.Rival)
	putString(w, "record", m.Record)
	w.Close('}')
}

func (m *UnfinishedGame) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "id", m.ID)
	putString(w, "mode", m.Mode)
	w.Key("kind")
	w.String(string(m.Kind))
	putInt(w, "score", m.Score)
	putInt(w, "drops", m.Drops)
	w.Key("at")
	w.Int(m.At)
	putCount(w, "date", m.Date)
	putBool(w, "assisted", m.Assisted)
	putBool(w, "onBoard", m.OnBoard)
	putString(w, "rival", m.Rival)
	w.Key("level")
	if m.Level.Present {
		m.Level.Value.write(w)
	} else {
		w.Null()
	}
	w.Close('}')
}

func (m *Board) write(w *jsonlite.Writer) {
	w.Open('{')
	putFloat(w, "width", m.Width)
	putFloat(w, "height", m.Height)
	putFloat(w, "line", m.Line)
	putFloat(w, "core", m.Core)
	w.Key("pieces")
	w.Open('[')
	for i := range m.Pieces {
		m.Pieces[i].write(w)
	}
	w.Close(']')
	w.Key("segments")
	w.Open('[')
	for i := range m.Segments {
		m.Segments[i].write(w)
	}
	w.Close(']')
	w.Close('}')
}

func (m *Segment) write(w *jsonlite.Writer) {
	w.Open('{')
	putFloat(w, "fromX", m.FromX)
	putFloat(w, "fromY", m.FromY)
	putFloat(w, "toX", m.ToX)
	putFloat(w, "toY", m.ToY)
	putFloat(w, "r", m.R)
	w.Key("material")
	w.String(string(m.Material))
	w.Close('}')
}

func (m *Piece) write(w *jsonlite.Writer) {
	w.Open('{')
	putFloat(w, "x", m.X)
	putFloat(w, "y", m.Y)
	putFloat(w, "r", m.R)
	putCount(w, "tier", m.Tier)
	w.Close('}')
}

func (m *SkinInfo) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "title", m.Title)
	w.Key("names")
	w.Open('[')
	for i := range m.Names {
		w.String(m.Names[i])
	}
	w.Close(']')
	putBool(w, "branded", m.Branded)
	w.Key("files")
	w.Open('[')
	for i := range m.Files {
		m.Files[i].write(w)
	}
	w.Close(']')
	putInt(w, "maxFileBytes", m.MaxFileBytes)
	putInt(w, "maxPixels", m.MaxPixels)
	w.Close('}')
}

func (m *SkinFile) write(w *jsonlite.Writer) {
	w.Open('{')
	putString(w, "place", m.Place)
	putString(w, "href", m.Href)
	putString(w, "kind", m.Kind)
	putInt(w, "side", m.Side)
	w.Close('}')
}

func readSkinPicture(v jsonlite.Value) (m SkinPicture) {
	v.Object("place", "width", "height")
	m.Place = v.Key("place").Text()
	m.Width = readInt(v.Key("width"))
	m.Height = readInt(v.Key("height"))
	return m
}

func readHostColors(v jsonlite.Value) (m HostColors) {
	v.Object("accent", "background", "panel", "text")
	m.Accent = v.Key("accent").Text()
	m.Background = v.Key("background").Text()
	m.Panel = v.Key("panel").Text()
	m.Text = v.Key("text").Text()
	return m
}

func (m *Palette) write(w *jsonlite.Writer) {
	w.Open('{')
	putBool(w, "dark", m.Dark)
	putString(w, "background", m.Background)
	putString(w, "panel", m.Panel)
	putString(w, "key", m.Key)
	putString(w, "well", m.Well)
	putString(w, "lip", m.Lip)
	putString(w, "text", m.Text)
	putString(w, "soft", m.Soft)
	putString(w, "caption", m.Caption)
	putString(w, "title", m.Title)
	putString(w, "accent", m.Accent)
	putString(w, "onAccent", m.OnAccent)
	putString(w, "accentLip", m.AccentLip)
	putString(w, "frame", m.Frame)
	putString(w, "danger", m.Danger)
	putString(w, "outline", m.Outline)
	w.Close('}')
}
