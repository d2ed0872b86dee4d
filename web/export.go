package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	ledgerName   = ".accrete-export.json"
	ledgerFormat = 1
)

// A ledger lists what exports wrote in a folder, each name with the SHA-256 of its content. Only a
// file that still matches its entry is ever replaced or deleted.
type ledger struct {
	Format int               `json:"format"`
	Files  map[string]string `json:"files"`
	// Previous holds the hashed files of the release before. They stay for one more release,
	// because a cache may still hand out the script that asks for them.
	Previous map[string]string `json:"previous,omitempty"`
	// Pending holds what exports set out to write and did not finish, so that the next one knows
	// the files of one that was killed.
	Pending map[string][]string `json:"pending,omitempty"`
}

// partial matches the files that replaceFile leaves when it is killed, and those of release 0.1.0.
var partial = regexp.MustCompile(`^\.accrete-(.+\.part|[0-9]+)$`)

// ExportDir writes the site into dir, which may hold other files and an earlier export. If a file
// that no export wrote is in the way, it changes nothing and says which.
func (s Site) ExportDir(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	old, err := readLedger(dir)
	if err != nil {
		return err
	}
	due, err := s.due(dir, old.written())
	if err != nil {
		return err
	}
	if err := old.with(s, due).write(dir); err != nil {
		return err
	}
	for _, name := range due {
		if err := replaceFile(filepath.Join(dir, name), s[name]); err != nil {
			return err
		}
	}
	next := old.after(s)
	if err := removeLeftovers(dir, old, next); err != nil {
		return err
	}
	return next.write(dir)
}

// removeLeftovers deletes the files of earlier exports that next does not list.
func removeLeftovers(dir string, old, next ledger) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	ours, kept := old.written(), next.written()
	for _, entry := range entries {
		name := entry.Name()
		leftover := partial.MatchString(name) && entry.Type().IsRegular()
		if ours[name] != nil && kept[name] == nil {
			data, err := readRegular(filepath.Join(dir, name))
			leftover = err == nil && isOneOf(data, ours[name])
		}
		if leftover {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// ReadExport loads the site that ExportDir wrote in dir, and fails unless it is whole.
func ReadExport(dir string) (Site, error) {
	l, err := readLedger(dir)
	if err != nil {
		return nil, err
	}
	site := Site{}
	for name, written := range l.Files {
		if site[name], err = os.ReadFile(filepath.Join(dir, name)); err != nil {
			return nil, err
		}
		if digest(site[name]) != written {
			return nil, fmt.Errorf("%s in %s changed after it was exported", name, dir)
		}
	}
	if len(site) == 0 {
		return nil, fmt.Errorf("%s holds no export", dir)
	}
	return site, nil
}

// due lists the files that dir lacks or has in an older form. Hashed ones come first, so that a
// folder that is being served never names a file that it does not have yet.
func (s Site) due(dir string, ours map[string][]string) ([]string, error) {
	var hashed, fixed, foreign []string
	for _, name := range s.Names() {
		found, err := readRegular(filepath.Join(dir, name))
		switch {
		case errors.Is(err, errNotRegular), err == nil && !isOneOf(found, append(ours[name], digest(s[name]))):
			foreign = append(foreign, name)
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case err == nil && bytes.Equal(found, s[name]):
		case isHashed(name):
			hashed = append(hashed, name)
		default:
			fixed = append(fixed, name)
		}
	}
	if foreign != nil {
		return nil, fmt.Errorf("%s already has %s, which export did not write or which changed since; "+
			"nothing was written: move it away, or export to another folder", dir, strings.Join(foreign, ", "))
	}
	return slices.Concat(hashed, fixed), nil
}

// written lists, by name, the digests that a file of ours may have.
func (l ledger) written() map[string][]string {
	all := map[string][]string{}
	maps.Copy(all, l.Pending)
	for _, files := range []map[string]string{l.Files, l.Previous} {
		for name, sum := range files {
			all[name] = append(slices.Clip(all[name]), sum)
		}
	}
	return all
}

// with returns the ledger as it stands while these files of s are being written.
func (l ledger) with(s Site, names []string) ledger {
	pending := map[string][]string{}
	maps.Copy(pending, l.Pending)
	for _, name := range names {
		pending[name] = append(slices.Clip(pending[name]), digest(s[name]))
	}
	l.Format, l.Pending = ledgerFormat, pending
	return l
}

func (l ledger) write(dir string) error {
	text, err := json.MarshalIndent(l, "", "\t")
	if err != nil {
		return err
	}
	return replaceFile(filepath.Join(dir, ledgerName), append(text, '\n'))
}

// after returns the ledger as it stands once s is exported.
func (l ledger) after(s Site) ledger {
	next := ledger{Format: ledgerFormat, Files: map[string]string{}, Previous: map[string]string{}}
	for name, data := range s {
		next.Files[name] = digest(data)
	}
	previous := l.Files
	if l.Files[Script] == next.Files[Script] {
		previous = l.Previous
	}
	for name, sum := range previous {
		if isHashed(name) && s[name] == nil {
			next.Previous[name] = sum
		}
	}
	return next
}

func readLedger(dir string) (ledger, error) {
	var l ledger
	file := filepath.Join(dir, ledgerName)
	text, err := os.ReadFile(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l, nil
	case err != nil:
		return l, err
	case json.Unmarshal(text, &l) != nil || l.Format < 1:
		return l, fmt.Errorf("%s is damaged; nothing was written: delete it and export again", file)
	case l.Format > ledgerFormat:
		return l, fmt.Errorf("%s is from a newer release of accrete; nothing was written", file)
	}
	for _, files := range []map[string]string{l.Files, l.Previous} {
		maps.DeleteFunc(files, func(name, sum string) bool {
			return name != filepath.Base(name) || len(sum) != len(digest(nil))
		})
	}
	return l, nil
}

var errNotRegular = errors.New("it is a link or a folder")

func readRegular(file string) ([]byte, error) {
	if info, err := os.Lstat(file); err == nil && !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	return os.ReadFile(file)
}

// isOneOf reports whether data has one of the digests, or had before git changed its line endings.
func isOneOf(data []byte, digests []string) bool {
	lf := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	crlf := bytes.ReplaceAll(lf, []byte("\n"), []byte("\r\n"))
	return slices.ContainsFunc([][]byte{data, lf, crlf}, func(form []byte) bool { return slices.Contains(digests, digest(form)) })
}

// replaceFile writes by renaming, so that nobody reads half a file. The temporary file has a fixed
// name, so that the next export replaces one that was left behind.
func replaceFile(file string, data []byte) error {
	name := filepath.Join(filepath.Dir(file), ".accrete-"+filepath.Base(file)+".part")
	_ = os.Remove(name) // if it is there and stays, opening it fails
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	defer os.Remove(name)
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(0o644), temp.Close()); err != nil {
		return err
	}
	return os.Rename(name, file)
}
