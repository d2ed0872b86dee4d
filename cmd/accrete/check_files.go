package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/baseline"
)

// sceneFile is a scene to check. Its baseline is named after its stem.
type sceneFile struct{ path, stem string }

func sceneName(path string) string {
	if path == "-" {
		return "the scene from standard input"
	}
	return filepath.ToSlash(path)
}

// readScenes returns the scenes to check, with their baselines unless those are to be written, and the
// path of each one's baseline.
func (c *checkCmd) readScenes(std *streams) (scenes []check.Scene, baselines []string, err error) {
	files, err := findScenes(c.Scene)
	if err != nil {
		return nil, nil, err
	}
	if files == nil {
		files = []sceneFile{{stem: "opening"}}
	}
	for _, file := range files {
		scene, err := file.read(std)
		if err != nil {
			return nil, nil, err
		}
		path := filepath.Join(c.Baseline, file.stem+baseline.Suffix)
		// Some file systems take no notice of case.
		if i := slices.IndexFunc(baselines, func(other string) bool { return strings.EqualFold(other, path) }); i >= 0 && c.Baseline != "" {
			return nil, nil, fmt.Errorf("%s and %s would share the baseline %s: rename one, or give --scene a folder above both",
				scenes[i].Name, scene.Name, path)
		}
		scenes, baselines = append(scenes, scene), append(baselines, path)
	}
	for i := 0; i < len(scenes) && c.Baseline != "" && !c.Update && err == nil; i++ {
		scenes[i].Baseline, err = readBaseline(std, baselines[i], scenes[i].Name)
	}
	return scenes, baselines, err
}

func (f sceneFile) read(std *streams) (check.Scene, error) {
	if f.path == "" {
		return check.Opening(), nil
	}
	text, scene, err := readScene(std, f.path)
	if err != nil {
		return check.Scene{}, err
	}
	return check.NewScene(sceneName(f.path), text, scene), nil
}

// findScenes lists the scenes that paths name, each once.
func findScenes(paths []string) ([]sceneFile, error) {
	var files []sceneFile
	for _, path := range paths {
		found, err := scenesAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if !slices.ContainsFunc(files, func(other sceneFile) bool { return filepath.Clean(other.path) == filepath.Clean(file.path) }) {
				files = append(files, file)
			}
		}
	}
	return files, nil
}

// scenesAt returns a file, or the JSON files in and below a folder that are neither hidden nor baselines.
func scenesAt(path string) ([]sceneFile, error) {
	stem := func(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
	if path == "-" {
		return []sceneFile{{path, "stdin"}}, nil
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []sceneFile{{path, stem(filepath.Base(path))}}, err
	}
	var files []sceneFile
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch lower := strings.ToLower(name); {
		case err != nil || name == ".":
			return err
		case strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && strings.HasSuffix(lower, ".json") && !strings.HasSuffix(lower, baseline.Suffix):
			files = append(files, sceneFile{filepath.Join(path, name), stem(name)})
		}
		return nil
	})
	if err == nil && files == nil {
		err = fmt.Errorf("%s: the folder holds no scene, which is a file that ends in .json", path)
	}
	return files, err
}

func readBaseline(std *streams, path, scene string) (*baseline.Baseline, error) {
	text, err := std.readText(path, baseline.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no baseline for %s: run the check with --update to write %s", scene, path)
	}
	if err != nil {
		return nil, err
	}
	if _, err = parseJSON(path, text); err != nil {
		return nil, fmt.Errorf("%w (--update writes the baseline again)", err)
	}
	b, err := baseline.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: not a baseline: %w (--update writes it again)", path, err)
	}
	return b, nil
}

// writeBaselines writes that of each scene that was run to its end, unless the file says the same already.
func writeBaselines(std *streams, results []check.Result, paths []string) error {
	for i, r := range results {
		if r.Err != nil || r.Drawn == nil {
			continue
		}
		text, err := baseline.New(r.Path, r.Score).Text()
		if err != nil {
			return fmt.Errorf("%s: %w", paths[i], err)
		}
		if old, err := os.ReadFile(paths[i]); err == nil && bytes.Equal(old, text) {
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(paths[i]), 0o755), os.WriteFile(paths[i], text, 0o644)); err != nil {
			return fmt.Errorf("--update: %w", err)
		}
		fmt.Fprintln(std.err, "Wrote", paths[i])
	}
	return nil
}
