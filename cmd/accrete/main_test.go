package main

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/accrete-game/accrete/web"
)

// accrete runs the command in this process.
func accrete(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, err strings.Builder
	status = run(t.Context(), args, &streams{in: strings.NewReader(stdin), out: &out, err: &err})
	return out.String(), err.String(), status
}

func TestEverySubcommandHasHelpWithAnExample(t *testing.T) {
	for _, command := range kong.Must(&cli{}, kong.Vars{"version": ""}).Model.Children {
		stdout, stderr, status := accrete(t, "", command.Name, "--help")
		_, example, _ := strings.Cut(stdout, "Example")
		if status != 0 || stderr != "" || !strings.Contains(example, "accrete "+command.Name) {
			t.Errorf("%s --help: status %d, stdout %q, stderr %q", command.Name, status, stdout, stderr)
		}
	}
}

func TestVersionIsPrinted(t *testing.T) {
	stdout, _, status := accrete(t, "", "--version")
	if want := "accrete v" + web.Version + "\n"; stdout != want || status != 0 {
		t.Errorf("got %q and status %d, want %q", stdout, status, want)
	}
}

func TestWrongUsageExitsTwoAndNamesTheCause(t *testing.T) {
	for args, cause := range map[string]string{
		"":                     "expected one of",
		"serv":                 `did you mean "serve"`,
		"serve --port 1":       "--port",
		"serve --addr nowhere": "missing port",
		"export":               "file.zip",
		"export -":             "folder or a zip",
	} {
		stdout, stderr, status := accrete(t, "", strings.Fields(args)...)
		if status != 2 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("%q: status %d, stdout %q, stderr %q; want 2 and %q", args, status, stdout, stderr, cause)
		}
	}
}

func TestTextReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":          "{é}",
		"UTF-8 with BOM": "\xef\xbb\xbf{é}",
		"UTF-16LE":       "\xff\xfe{\x00\xe9\x00}\x00",
		"UTF-16BE":       "\xfe\xff\x00{\x00\xe9\x00}",
	} {
		text, err := (&streams{in: strings.NewReader(saved)}).readText("-", 4)
		if string(text) != "{é}" || err != nil {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
}

func TestTextPastTheLimitIsRefused(t *testing.T) {
	_, err := (&streams{in: strings.NewReader("12345")}).readText("-", 4)
	if err == nil || !strings.Contains(err.Error(), "limit of 4 bytes") {
		t.Errorf("got %v", err)
	}
}
