package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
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
}

// PublishedAt returns the site with its link preview's picture named by a full address, as most
// chat apps demand. Everything that the game loads stays relative.
func (s Site) PublishedAt(address string) (Site, error) {
	base, err := url.Parse(address)
	if err != nil || (base.Scheme != "http" && base.Scheme != "https") || base.Host == "" {
		return nil, fmt.Errorf("%q is not an address like https://example.com/game/", address)
	}
	folder := url.URL{Scheme: base.Scheme, Host: base.Host, Path: strings.TrimSuffix(base.Path, Index)}
	const tag = `property="og:image" content="`
	out := maps.Clone(s)
	prefix := html.EscapeString(strings.TrimSuffix(folder.String(), "/") + "/")
	out[Index] = bytes.Replace(s[Index], []byte(tag), []byte(tag+prefix), 1)
	for _, e := range encodings {
		delete(out, Index+e.suffix)
	}
	return out, nil
}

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
	ours := map[string]string{}
	maps.Copy(ours, old.Previous)
	maps.Copy(ours, old.Files)
	next := old.after(s)

	due, err := s.due(dir, ours)
	if err != nil {
		return err
	}
	for _, name := range due {
		if err := replaceFile(filepath.Join(dir, name), s[name]); err != nil {
			return err
		}
	}
	for name, written := range ours {
		if next.Files[name] != "" || next.Previous[name] != "" {
			continue
		}
		if found, _ := digestOnDisk(dir, name); found == written {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	text, err := json.MarshalIndent(next, "", "\t")
	if err != nil {
		return err
	}
	return replaceFile(filepath.Join(dir, ledgerName), append(text, '\n'))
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
func (s Site) due(dir string, ours map[string]string) ([]string, error) {
	var hashed, fixed, foreign []string
	for _, name := range s.Names() {
		found, err := digestOnDisk(dir, name)
		switch {
		case err != nil:
			return nil, err
		case found == digest(s[name]):
		case found != "" && found != ours[name]:
			foreign = append(foreign, name)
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

// digestOnDisk returns "" for a missing file, and for a link or a folder a text that no digest equals.
func digestOnDisk(dir, name string) (string, error) {
	file := filepath.Join(dir, name)
	info, err := os.Lstat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "not a file", nil
	}
	data, err := os.ReadFile(file)
	return digest(data), err
}

// replaceFile writes by renaming, so that nobody reads half a file.
func replaceFile(file string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(file), ".accrete-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(0o644), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), file)
}
