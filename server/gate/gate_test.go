package gate

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAnOriginIsNamedAsBrowsersNameIt(t *testing.T) {
	for written, want := range map[string]string{
		"https://Example.com/contest/": "https://example.com",
		"https://example.com:443":      "https://example.com",
		"http://localhost:8443/":       "http://localhost:8443",
		"example.com":                  "",
		"https://*.example.com":        "",
	} {
		if got, err := ParseOrigin(written); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q, %v", written, got, err)
		}
	}
}

func TestAPanicIsAnsweredAndLoggedWithNoAddress(t *testing.T) {
	var log strings.Builder
	g := New(Config{Log: slog.New(slog.NewTextHandler(&log, nil))})
	g.Handle(http.MethodGet, "/api/fault", func(http.ResponseWriter, *http.Request) error { panic("a fault") })
	request, answer := httptest.NewRequest(http.MethodGet, "/api/fault", nil), httptest.NewRecorder()
	request.RemoteAddr = "192.0.2.7:1234"
	g.ServeHTTP(answer, request)
	if answer.Code != http.StatusInternalServerError || strings.Contains(answer.Body.String(), "a fault") {
		t.Errorf("the client gets %d %s", answer.Code, answer.Body)
	}
	if !strings.Contains(log.String(), "a fault") || strings.Contains(log.String(), "192.0.2.7") {
		t.Errorf("the log has %s", &log)
	}
}
