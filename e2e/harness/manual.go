package harness

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// Manual returns the text of a page under docs.
func Manual(t T, page string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(Root(), "docs", page))
	check(t, err)
	return string(text)
}

// Recipe returns a file that a page of the manual gives, in a block of code under its name.
func Recipe(t T, page, name string) string {
	t.Helper()
	block := regexp.MustCompile("(?s)`" + regexp.QuoteMeta(name) + "`:\n\n```\\w+\n(.*?)```").FindStringSubmatch(Manual(t, page))
	if block == nil {
		t.Fatalf("%s gives no %s", page, name)
	}
	return block[1]
}

// StartNginx runs Debian's nginx in dir until the test ends, with these directives in its http block.
func StartNginx(tb testing.TB, dir, directives string) {
	tb.Helper()
	// One process, which stays this user, and writes only in dir.
	check(tb, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(`daemon off; master_process off; pid nginx.pid; events {}
		http {
			include /etc/nginx/mime.types; access_log off;
			client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
			`+directives+`
		}`), 0o644))
	Start(tb, dir, nil, "/usr/sbin/nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
}
