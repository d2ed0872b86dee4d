// Code generated from wasm/internal/message by go generate. DO NOT EDIT.

package message

import "github.com/accrete-game/accrete/game/jsonlite"

func (h *Handlers) dispatch(c *call) (known bool) {
	switch c.name {
	case "resize":
		width := int(c.arg(0, "width").Integer(0, 1<<31-1))
		height := int(c.arg(1, "height").Integer(0, 1<<31-1))
		if c.accepts(2) {
			h.Page.Resize(width, height)
			c.finish(nil)
		}
	case "setLook":
		dark := c.arg(0, "dark").Bool()
		reducedMotion := c.arg(1, "reducedMotion").Bool()
		if c.accepts(2) {
			h.Page.SetLook(dark, reducedMotion)
			c.finish(nil)
		}
	case "setHidden":
		hidden := c.arg(0, "hidden").Bool()
		if c.accepts(1) {
			h.Page.SetHidden(hidden)
			c.finish(nil)
		}
	case "setContextLost":
		lost := c.arg(0, "lost").Bool()
		if c.accepts(1) {
			h.Page.SetContextLost(lost)
			c.finish(nil)
		}
	case "picture":
		width := int(c.arg(0, "width").Integer(0, 1<<31-1))
		if c.accepts(1) {
			c.finish(h.Page.Picture(width))
		}
	case "key":
		key := readKey(c.arg(0, "key"))
		if c.accepts(1) {
			value := h.Table.Key(key)
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Bool(value)
			})
		}
	case "release":
		if c.accepts(0) {
			h.Table.Release()
			c.finish(nil)
		}
	case "setMenu":
		open := c.arg(0, "open").Bool()
		if c.accepts(1) {
			h.Table.SetMenu(open)
			c.finish(nil)
		}
	case "setPaused":
		paused := c.arg(0, "paused").Bool()
		if c.accepts(1) {
			h.Table.SetPaused(paused)
			c.finish(nil)
		}
	case "state":
		if c.accepts(0) {
			value := h.Table.State()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Raw(string(value))
			})
		}
	case "drop":
		x := c.arg(0, "x").Any()
		if c.accepts(1) {
			value := h.Table.Drop(x)
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Bool(value)
			})
		}
	case "swap":
		if c.accepts(0) {
			value := h.Table.Swap()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Bool(value)
			})
		}
	case "undo":
		if c.accepts(0) {
			value := h.Table.Undo()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Bool(value)
			})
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
				c.reply(err, func(w *jsonlite.Writer) {
					w.Float32(value)
				})
			})
		}
	case "record":
		if c.accepts(0) {
			value := h.Table.Record()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.String(value)
			})
		}
	case "pace":
		if c.accepts(0) {
			value := h.Table.Pace()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Open('[')
				for i := range value {
					w.Int(int64(value[i]))
				}
				w.Close(']')
			})
		}
	case "seek":
		step := int(c.arg(0, "step").Integer(0, 1<<31-1))
		if c.accepts(1) {
			c.finish(h.Table.Seek(step))
		}
	case "setSpeed":
		speed := int(c.arg(0, "speed").Integer(0, 1<<31-1))
		if c.accepts(1) {
			c.finish(h.Table.SetSpeed(speed))
		}
	case "toggleReplay":
		if c.accepts(0) {
			c.finish(h.Table.ToggleReplay())
		}
	case "setOffer":
		modes := c.arg(0, "modes").Text()
		aids := c.arg(1, "aids").Text()
		if c.accepts(2) {
			h.Games.SetOffer(modes, aids)
			c.finish(nil)
		}
	case "start":
		attributes := readAttributes(c.arg(0, "attributes"))
		autoplay := c.arg(1, "autoplay").Bool()
		if c.accepts(2) {
			h.Games.Start(attributes, autoplay, c.finish)
		}
	case "followAttributes":
		attributes := readAttributes(c.arg(0, "attributes"))
		if c.accepts(1) {
			h.Games.FollowAttributes(attributes, c.finish)
		}
	case "setAutoplay":
		on := c.arg(0, "on").Bool()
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
		options := c.arg(0, "options").Any()
		if c.accepts(1) {
			c.finish(h.Games.Restart(options))
		}
	case "again":
		if c.accepts(0) {
			h.Games.Again(c.finish)
		}
	case "goHome":
		mode := c.arg(0, "mode").Text()
		if c.accepts(1) {
			h.Games.GoHome(mode, c.finish)
		}
	case "resume":
		id := c.arg(0, "id").Text()
		if c.accepts(1) {
			h.Games.Resume(id, c.finish)
		}
	case "load":
		scene := c.arg(0, "scene").Any()
		if c.accepts(1) {
			c.finish(h.Games.Load(scene))
		}
	case "open":
		record := c.arg(0, "record").Text()
		if c.accepts(1) {
			h.Games.Open(record, c.finish)
		}
	case "inspect":
		record := c.arg(0, "record").Text()
		if c.accepts(1) {
			h.Games.Inspect(record, func(value RecordInfo, err error) {
				c.reply(err, func(w *jsonlite.Writer) {
					value.write(w)
				})
			})
		}
	case "watch":
		record := c.arg(0, "record").Text()
		if c.accepts(1) {
			h.Games.Watch(record, c.finish)
		}
	case "challenge":
		record := c.arg(0, "record").Text()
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
			c.reply(nil, func(w *jsonlite.Writer) {
				value.write(w)
			})
		}
	case "refresh":
		thorough := c.arg(0, "thorough").Bool()
		if c.accepts(1) {
			h.Games.Refresh(thorough)
			c.finish(nil)
		}
	case "leave":
		if c.accepts(0) {
			h.Games.Leave()
			c.finish(nil)
		}
	case "modes":
		if c.accepts(0) {
			value := h.Library.Modes()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
			})
		}
	case "finished":
		mode := c.arg(0, "mode").Text()
		if c.accepts(1) {
			value, err := h.Library.Finished(mode)
			c.reply(err, func(w *jsonlite.Writer) {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
			})
		}
	case "unfinished":
		if c.accepts(0) {
			value := h.Library.Unfinished()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
			})
		}
	case "board":
		id := c.arg(0, "id").Text()
		if c.accepts(1) {
			value, err := h.Library.Board(id)
			c.reply(err, func(w *jsonlite.Writer) {
				value.write(w)
			})
		}
	case "delete":
		id := c.arg(0, "id").Text()
		if c.accepts(1) {
			h.Library.Delete(id)
			c.finish(nil)
		}
	case "settings":
		if c.accepts(0) {
			value := h.Library.Settings()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.Any(value)
			})
		}
	case "saveSettings":
		changed := c.arg(0, "changed").Others()
		if c.accepts(1) {
			c.finish(h.Library.SaveSettings(changed))
		}
	case "exportFile":
		if c.accepts(0) {
			value := h.Library.ExportFile()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.String(value)
			})
		}
	case "importFile":
		text := c.arg(0, "text").Text()
		if c.accepts(1) {
			h.Library.ImportFile(text, c.finish)
		}
	case "unreadable":
		if c.accepts(0) {
			value := h.Library.Unreadable()
			c.reply(nil, func(w *jsonlite.Writer) {
				w.String(value)
			})
		}
	case "deleteUnreadable":
		if c.accepts(0) {
			h.Library.DeleteUnreadable()
			c.finish(nil)
		}
	case "readSkin":
		text := c.arg(0, "text").Text()
		if c.accepts(1) {
			value, err := h.Skins.ReadSkin(text)
			c.reply(err, func(w *jsonlite.Writer) {
				value.write(w)
			})
		}
	case "setSkin":
		text := c.arg(0, "text").Text()
		pictures := readList(c.arg(1, "pictures"), readSkinPicture)
		host := readHostColors(c.arg(2, "host"))
		if c.accepts(3) {
			value, err := h.Skins.SetSkin(text, pictures, host)
			c.reply(err, func(w *jsonlite.Writer) {
				w.Open('[')
				for i := range value {
					value[i].write(w)
				}
				w.Close(']')
			})
		}
	case "whyUnreadable":
		head := c.arg(0, "head").Text()
		if c.accepts(1) {
			value := h.Skins.WhyUnreadable(head)
			c.reply(nil, func(w *jsonlite.Writer) {
				w.String(value)
			})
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
	w.Key("offered")
	w.String(m.Offered)
	w.Key("aids")
	m.Aids.write(w)
	w.Key("kind")
	w.String(string(m.Kind))
	w.Key("seed")
	w.Int(int64(m.Seed))
	w.Key("width")
	w.Float32(m.Width)
	w.Key("height")
	w.Float32(m.Height)
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("best")
	w.Int(int64(m.Best))
	w.Key("held")
	if m.Held.Present {
		w.Int(int64(m.Held.Value))
	} else {
		w.Null()
	}
	w.Key("reserve")
	if m.Reserve.Present {
		w.Int(int64(m.Reserve.Value))
	} else {
		w.Null()
	}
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
	w.Key("largest")
	w.Int(int64(m.Largest))
	w.Key("longestChain")
	w.Int(int64(m.LongestChain))
	w.Key("drops")
	w.Int(int64(m.Drops))
	w.Key("dropsLeft")
	if m.DropsLeft.Present {
		w.Int(int64(m.DropsLeft.Value))
	} else {
		w.Null()
	}
	w.Key("secondsLeft")
	if m.SecondsLeft.Present {
		w.Int(int64(m.SecondsLeft.Value))
	} else {
		w.Null()
	}
	w.Key("danger")
	w.Float32(m.Danger)
	w.Key("under")
	if m.Under.Present {
		w.Int(int64(m.Under.Value))
	} else {
		w.Null()
	}
	w.Key("aim")
	w.Int(int64(m.Aim))
	w.Key("pours")
	w.Bool(m.Pours)
	w.Key("phase")
	w.String(string(m.Phase))
	w.Key("played")
	w.Bool(m.Played)
	w.Key("steerable")
	w.Bool(m.Steerable)
	w.Key("waiting")
	w.Bool(m.Waiting)
	w.Key("canSwap")
	w.Bool(m.CanSwap)
	w.Key("canUndo")
	w.Bool(m.CanUndo)
	w.Key("canHint")
	w.Bool(m.CanHint)
	w.Key("thinking")
	w.Bool(m.Thinking)
	w.Key("canWatch")
	w.Bool(m.CanWatch)
	w.Key("canRestart")
	w.Bool(m.CanRestart)
	w.Key("away")
	w.Bool(m.Away)
	w.Key("leaving")
	w.String(string(m.Leaving))
	w.Key("assisted")
	w.Bool(m.Assisted)
	w.Key("unverified")
	w.Bool(m.Unverified)
	w.Key("over")
	w.Bool(m.Over)
	w.Key("verdict")
	if m.Verdict.Present {
		w.String(string(m.Verdict.Value))
	} else {
		w.Null()
	}
	w.Key("paused")
	w.Bool(m.Paused)
	w.Key("autoplay")
	w.Bool(m.Autoplay)
	w.Key("contextLost")
	w.Bool(m.ContextLost)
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
	w.Key("date")
	if m.Date.Present {
		w.Int(int64(m.Date.Value))
	} else {
		w.Null()
	}
	w.Key("today")
	m.Today.write(w)
	w.Close('}')
}

// Drop sends a Drop.
func (o *Outbox) Drop(m Drop) {
	w := o.begin("drop")
	w.Key("x")
	w.Float32(m.X)
	w.Key("tier")
	w.Int(int64(m.Tier))
	w.Close('}')
}

// Impact sends a Impact.
func (o *Outbox) Impact(m Impact) {
	w := o.begin("impact")
	w.Key("x")
	w.Float32(m.X)
	w.Key("size")
	w.Float32(m.Size)
	w.Key("speed")
	w.Float32(m.Speed)
	w.Close('}')
}

// Merge sends a Merge.
func (o *Outbox) Merge(m Merge) {
	w := o.begin("merge")
	w.Key("x")
	w.Float32(m.X)
	w.Key("y")
	w.Float32(m.Y)
	w.Key("tier")
	w.Int(int64(m.Tier))
	w.Key("points")
	w.Int(int64(m.Points))
	w.Key("chain")
	w.Int(int64(m.Chain))
	w.Close('}')
}

// Danger sends a Danger.
func (o *Outbox) Danger(m Danger) {
	w := o.begin("danger")
	w.Key("on")
	w.Bool(m.On)
	w.Close('}')
}

// Over sends a Over.
func (o *Outbox) Over(m Over) {
	w := o.begin("over")
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("mode")
	w.String(m.Mode)
	w.Key("seed")
	w.Int(int64(m.Seed))
	w.Key("assisted")
	w.Bool(m.Assisted)
	w.Key("record")
	w.String(m.Record)
	w.Close('}')
}

// Swap sends a Swap.
func (o *Outbox) Swap(m Swap) {
	w := o.begin("swap")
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
	w.Key("x")
	w.Float32(m.X)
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

// Stored sends a Stored.
func (o *Outbox) Stored(m Stored) {
	w := o.begin("stored")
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
	w.Key("message")
	w.String(m.Message)
	w.Close('}')
}

func (m *Aids) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("reserve")
	w.Bool(m.Reserve)
	w.Key("undo")
	w.Bool(m.Undo)
	w.Key("hint")
	w.Bool(m.Hint)
	w.Close('}')
}

func (m *Position) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("step")
	w.Int(int64(m.Step))
	w.Key("steps")
	w.Int(int64(m.Steps))
	w.Key("speed")
	w.Float32(m.Speed)
	w.Close('}')
}

func (m *Rival) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("final")
	w.Int(int64(m.Final))
	w.Close('}')
}

func (m *Today) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("date")
	w.Int(int64(m.Date))
	w.Key("done")
	w.Bool(m.Done)
	w.Key("streak")
	w.Int(int64(m.Streak))
	w.Close('}')
}

func (m *ModeInfo) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("name")
	w.String(m.Name)
	w.Key("tiers")
	w.Int(int64(m.Tiers))
	w.Key("dealt")
	w.Int(int64(m.Dealt))
	w.Key("topMerges")
	w.Bool(m.TopMerges)
	w.Key("drops")
	w.Int(int64(m.Drops))
	w.Key("seconds")
	w.Int(int64(m.Seconds))
	w.Key("dated")
	w.Bool(m.Dated)
	w.Key("replay")
	w.Bool(m.Replay)
	w.Close('}')
}

func readAttributes(v jsonlite.Value) (m Attributes) {
	v.Object("mode", "seed", "scene", "hasScene", "address", "elements", "index")
	m.Mode = v.Key("mode").Text()
	m.Seed = v.Key("seed").Text()
	m.Scene = v.Key("scene").Text()
	m.HasScene = v.Key("hasScene").Bool()
	m.Address = v.Key("address").Text()
	m.Elements = readList(v.Key("elements"), readElement)
	m.Index = int(v.Key("index").Integer(0, 1<<31-1))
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
	w.Key("mode")
	w.String(m.Mode)
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("drops")
	w.Int(int64(m.Drops))
	w.Key("largest")
	w.Int(int64(m.Largest))
	w.Key("over")
	w.Bool(m.Over)
	w.Key("assisted")
	w.Bool(m.Assisted)
	w.Key("verified")
	w.Bool(m.Verified)
	w.Close('}')
}

func (m *Summary) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("over")
	w.Bool(m.Over)
	w.Key("assisted")
	w.Bool(m.Assisted)
	w.Key("theirs")
	w.Bool(m.Theirs)
	w.Close('}')
}

func (m *FinishedGame) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("at")
	w.Int(m.At)
	w.Key("best")
	w.Bool(m.Best)
	w.Key("assisted")
	w.Bool(m.Assisted)
	w.Key("record")
	w.String(m.Record)
	w.Close('}')
}

func (m *UnfinishedGame) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("id")
	w.String(m.ID)
	w.Key("mode")
	w.String(m.Mode)
	w.Key("kind")
	w.String(string(m.Kind))
	w.Key("score")
	w.Int(int64(m.Score))
	w.Key("drops")
	w.Int(int64(m.Drops))
	w.Key("at")
	w.Int(m.At)
	w.Key("date")
	if m.Date.Present {
		w.Int(int64(m.Date.Value))
	} else {
		w.Null()
	}
	w.Key("assisted")
	w.Bool(m.Assisted)
	w.Key("onBoard")
	w.Bool(m.OnBoard)
	w.Close('}')
}

func (m *Board) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("width")
	w.Float32(m.Width)
	w.Key("height")
	w.Float32(m.Height)
	w.Key("line")
	w.Float32(m.Line)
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
	w.Key("fromX")
	w.Float32(m.FromX)
	w.Key("fromY")
	w.Float32(m.FromY)
	w.Key("toX")
	w.Float32(m.ToX)
	w.Key("toY")
	w.Float32(m.ToY)
	w.Key("r")
	w.Float32(m.R)
	w.Close('}')
}

func (m *Piece) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("x")
	w.Float32(m.X)
	w.Key("y")
	w.Float32(m.Y)
	w.Key("r")
	w.Float32(m.R)
	w.Key("tier")
	if m.Tier.Present {
		w.Int(int64(m.Tier.Value))
	} else {
		w.Null()
	}
	w.Close('}')
}

func (m *SkinInfo) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("title")
	w.String(m.Title)
	w.Key("names")
	w.Open('[')
	for i := range m.Names {
		w.String(m.Names[i])
	}
	w.Close(']')
	w.Key("branded")
	w.Bool(m.Branded)
	w.Key("files")
	w.Open('[')
	for i := range m.Files {
		m.Files[i].write(w)
	}
	w.Close(']')
	w.Key("maxFileBytes")
	w.Int(int64(m.MaxFileBytes))
	w.Key("maxPixels")
	w.Int(int64(m.MaxPixels))
	w.Close('}')
}

func (m *SkinFile) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("place")
	w.String(m.Place)
	w.Key("href")
	w.String(m.Href)
	w.Key("kind")
	w.String(m.Kind)
	w.Key("side")
	w.Int(int64(m.Side))
	w.Close('}')
}

func readSkinPicture(v jsonlite.Value) (m SkinPicture) {
	v.Object("place", "width", "height")
	m.Place = v.Key("place").Text()
	m.Width = int(v.Key("width").Integer(0, 1<<31-1))
	m.Height = int(v.Key("height").Integer(0, 1<<31-1))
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
	w.Key("dark")
	w.Bool(m.Dark)
	w.Key("background")
	w.String(m.Background)
	w.Key("panel")
	w.String(m.Panel)
	w.Key("key")
	w.String(m.Key)
	w.Key("well")
	w.String(m.Well)
	w.Key("lip")
	w.String(m.Lip)
	w.Key("text")
	w.String(m.Text)
	w.Key("soft")
	w.String(m.Soft)
	w.Key("caption")
	w.String(m.Caption)
	w.Key("title")
	w.String(m.Title)
	w.Key("accent")
	w.String(m.Accent)
	w.Key("onAccent")
	w.String(m.OnAccent)
	w.Key("accentLip")
	w.String(m.AccentLip)
	w.Key("frame")
	w.String(m.Frame)
	w.Key("danger")
	w.String(m.Danger)
	w.Key("outline")
	w.String(m.Outline)
	w.Close('}')
}
