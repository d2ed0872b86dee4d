package apptest

import (
	"maps"
	"slices"

	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// Database is IndexedDB in memory.
type Database struct {
	Rows, Checkpoints shelf.Rows
	// Revision rises with every write.
	Revision int
	// Quota, unless it is 0, refuses a transaction that would add to more bytes than this.
	Quota int
	// Blocked refuses every transaction before it reads.
	Blocked bool
}

// A Client has transactions run, as a shelf and an app do.
type Client interface {
	Begin() (checkpoint string)
	Decide(rows shelf.Rows, checkpoint []byte) shelf.Writes
	End(*shelf.Refusal)
}

// A Connection runs one client's transactions, a stage at a time.
type Connection struct {
	db       *Database
	client   Client
	revision int

	// Stage is 0 between transactions, 1 once one has begun, and 2 once it has
	// committed or failed but the client has not been told.
	Stage   int
	Refusal *shelf.Refusal
	wanted  string
}

// Connect opens a connection.
func (d *Database) Connect(client Client) *Connection {
	return &Connection{db: d, client: client, revision: -1}
}

// Advance runs the next stage of a transaction.
func (c *Connection) Advance() {
	switch c.Stage {
	case 0:
		c.wanted = c.client.Begin()
	case 1:
		c.Refusal = c.commit()
	default:
		c.client.End(c.Refusal)
	}
	c.Stage = (c.Stage + 1) % 3
}

// Transact runs a transaction to its end.
func (c *Connection) Transact() {
	for c.Advance(); c.Stage != 0; {
		c.Advance()
	}
}

func (c *Connection) commit() *shelf.Refusal {
	d := c.db
	if d.Blocked {
		return &shelf.Refusal{Cause: "blocked"}
	}
	var rows shelf.Rows
	if c.revision != d.Revision {
		rows, c.revision = maps.Clone(d.Rows), d.Revision
	}
	writes := c.client.Decide(rows, d.Checkpoints[c.wanted])
	next := Database{Rows: written(d.Rows, writes.Rows), Checkpoints: written(d.Checkpoints, writes.Checkpoints)}
	if size := next.Size(); d.Quota > 0 && size > d.Quota && size > d.Size() {
		return &shelf.Refusal{Full: true, Cause: "QuotaExceededError"}
	}
	if d.Rows, d.Checkpoints = next.Rows, next.Checkpoints; len(writes.Rows) > 0 {
		d.Revision++
		c.revision = d.Revision
	}
	return nil
}

func written(rows, writes shelf.Rows) shelf.Rows {
	rows = maps.Clone(rows)
	for key, value := range writes {
		if rows[key] = slices.Clone(value); value == nil {
			delete(rows, key)
		}
	}
	return rows
}

// Size counts the bytes of all values.
func (d *Database) Size() (size int) {
	for _, rows := range []shelf.Rows{d.Rows, d.Checkpoints} {
		for _, value := range rows {
			size += len(value)
		}
	}
	return size
}
