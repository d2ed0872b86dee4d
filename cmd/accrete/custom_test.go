package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/web/picture/picturetest"
)

func TestABadSkinOrSceneIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"phone/IMG_1.HEIC": picturetest.HEIC, "empty/.DS_Store": "", "comma.json": `{"title": "Cats",}`,
		"typo/skin.json": `{"tiers": [{"imgae": "a.png"}]}`, "lost/skin.json": `{"logo": "../logo.png"}`, "scene.json": `{"mode": 1}`,
	} {
		_ = os.Mkdir(filepath.Dir(name), 0o755) // if it cannot be made, writing fails
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for flags, cause := range map[string]string{
		"--skin phone":            "IMG_1.HEIC (tiers[0].image): it is a HEIC picture",
		"--skin phone/IMG_1.HEIC": "name the folder",
		"--skin empty":            "empty: it holds no skin.json and no JPEG",
		"--skin comma.json":       "comma.json:1:17",
		"--skin typo":             "imgae",
		"--skin lost/skin.json":   "../logo.png (logo): no such file",
		"--skin nowhere":          "nowhere: no such file",
		"--scene scene.json":      "--scene: scene.json",
	} {
		for _, command := range []string{"export out ", "serve --addr 127.0.0.1:0 "} {
			_, stderr, status := accrete(t, "", strings.Fields(command+flags)...)
			if status != 2 || !strings.Contains(stderr, cause) || strings.Contains(stderr, "Building") {
				t.Errorf("%s: status %d and %q, want 2 and %q", command+flags, status, stderr, cause)
			}
		}
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("something was written")
	}
}
