package web

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// zipTime is every entry's date, so that the same site gives the same bytes.
var zipTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// ExportZip writes the site as a zip with index.html at its root, as game portals want it. It
// replaces an existing file only if that is an unchanged export.
func (s Site) ExportZip(file string) error {
	if info, err := os.Lstat(file); !errors.Is(err, fs.ErrNotExist) {
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() || !isOurZip(file) {
			return fmt.Errorf("%s exists, and export did not write it or it changed since; "+
				"nothing was written: move it away, or choose another name", file)
		}
	}
	data, err := s.Zip()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return replaceFile(file, data)
}

// Zip returns the files, without their compressed copies, as the zip that [Site.ExportZip] writes.
func (s Site) Zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	sums := map[string]uint32{}
	for _, name := range s.Plain().Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipTime}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(s[name]); err != nil {
			return nil, err
		}
		sums[name] = crc32.ChecksumIEEE(s[name])
	}
	err := errors.Join(archive.SetComment(zipSeal(sums)), archive.Close())
	return out.Bytes(), err
}

// ReadZip loads the site that [Site.Zip] wrote.
func ReadZip(data []byte) (Site, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	site := Site{}
	for _, entry := range archive.File {
		if site[entry.Name], err = fs.ReadFile(archive, entry.Name); err != nil {
			return nil, err
		}
	}
	return site, nil
}

// zipSeal is the comment of our zips. It covers the entries, because archivers keep the comment
// when they add a file.
func zipSeal(sums map[string]uint32) string {
	return "accrete export " + digest(fmt.Append(nil, sums)) // fmt prints a map in key order
}

func isOurZip(file string) bool {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer archive.Close()
	sums := map[string]uint32{}
	for _, entry := range archive.File {
		sums[entry.Name] = entry.CRC32
	}
	return archive.Comment == zipSeal(sums)
}
