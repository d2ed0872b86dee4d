package record

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// formatVersion names the layout of payloads. The envelope around them never
// changes, so any release can tell newer data from damaged data.
const formatVersion = 2

const (
	magicSize    = 3
	headerSize   = magicSize + 1 + 4 + 1 // magic, version, payload length, check byte
	checksumSize = 4
)

// A kind is one of the things that are stored.
type kind struct {
	name  string
	magic string
	// These bound a board and a log, before any work is spent on them.
	maxBodies, maxMoves int
}

// In base64 the magics read AcrR, AcrG, AcrS and AcrJ.
var (
	recordKind     = kind{"record", "\x01\xca\xd1", MaxBodies, MaxMoves}
	saveKind       = kind{"save", "\x01\xca\xc6", game.MaxBodies, wire.MaxCount}
	checkpointKind = kind{"save's checkpoint", "\x01\xca\xd2", game.MaxBodies, wire.MaxCount}
	journalKind    = kind{"save's journal", "\x01\xca\xc9", game.MaxBodies, wire.MaxCount} // of format 1 only
)

// seal appends the payload that write appends, in an envelope.
func (k kind) seal(dst []byte, version byte, write func([]byte) []byte) []byte {
	start := len(dst)
	dst = write(append(append(dst, k.magic...), version, 0, 0, 0, 0, 0))
	header := dst[start : start+headerSize]
	binary.LittleEndian.PutUint32(header[magicSize+1:], uint32(len(dst)-start-headerSize))
	header[headerSize-1] = headerCheck(header)
	dst = binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
	return append(dst, padding(len(dst)-start)...)
}

// padding makes whole groups of base64, and ends the text in a letter: a link
// that ends in - or _ loses it to chat apps.
func padding(size int) string { return "\x00\x00\x00"[size%3:] }

// headerCheck tells an altered length from data that was cut short.
func headerCheck(header []byte) byte { return byte(crc32.ChecksumIEEE(header[:headerSize-1])) }

// open returns the payload of the envelope at the start of data, and its format.
func (k kind) open(data []byte) (payload []byte, version byte, err error) {
	if len(data) < headerSize {
		return nil, 0, k.cutShort()
	}
	if string(data[:magicSize]) != k.magic || data[headerSize-1] != headerCheck(data) {
		return nil, 0, k.altered()
	}
	length := binary.LittleEndian.Uint32(data[magicSize+1:])
	if uint64(length) > uint64(len(data)) {
		return nil, 0, k.cutShort()
	}
	end := headerSize + int(length)
	pad := padding(end + checksumSize)
	switch trailer := data[min(end, len(data)):]; {
	case len(trailer) < checksumSize+len(pad):
		return nil, 0, k.cutShort()
	case binary.LittleEndian.Uint32(trailer) != crc32.ChecksumIEEE(data[:end]),
		string(trailer[checksumSize:][:len(pad)]) != pad,
		data[magicSize] == 0:
		return nil, 0, k.altered()
	case data[magicSize] > formatVersion:
		return nil, 0, k.newer()
	}
	return data[headerSize:end], data[magicSize], nil
}

func (k kind) cutShort() error {
	return refusal(game.CutShort, "the "+k.name+" is cut short: its end is missing")
}

func (k kind) altered() error {
	return refusal(game.Altered, "the "+k.name+" has been altered or damaged")
}

func (k kind) newer() error {
	return refusal(game.Newer, "the "+k.name+" was made by a newer release of Accrete")
}
