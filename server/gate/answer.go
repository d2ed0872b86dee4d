package gate

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

// An Error is a refusal as the client gets it. Its code is stable, and its message is English.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`

	Status     int           `json:"-"`
	RetryAfter time.Duration `json:"-"`
}

func (e *Error) Error() string { return e.Message }

// Refuse returns an error with a formatted message.
func Refuse(status int, code, format string, args ...any) *Error {
	return &Error{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

// BadRequest refuses a request that is not as the API takes it.
func BadRequest(format string, args ...any) *Error {
	return Refuse(http.StatusBadRequest, "bad-request", format, args...)
}

// Unavailable refuses a request that may well succeed in a moment.
func Unavailable(code, message string) *Error {
	return &Error{Status: http.StatusServiceUnavailable, Code: code, Message: message, RetryAfter: 2 * time.Second}
}

// Answer writes a value as JSON.
func Answer(w http.ResponseWriter, status int, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(text, '\n')) // a client that has left needs no answer
	return nil
}

// ReadJSON reads a body of at most limit bytes, and returns its length.
func ReadJSON(w http.ResponseWriter, r *http.Request, limit int64, into any) (int, error) {
	text, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return 0, Refuse(http.StatusRequestEntityTooLarge, "too-large", "the body is larger than the limit of %d bytes", limit)
	} else if err != nil {
		return 0, BadRequest("the body did not arrive whole")
	}
	err = json.Unmarshal(text, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return 0, BadRequest("%s: must be a %s, got %s", strings.ToLower(wrong.Field), wrong.Type, wrong.Value)
	} else if err != nil {
		return 0, BadRequest("the body must be a JSON object")
	}
	return len(text), nil
}

func (g *Gate) writeError(w http.ResponseWriter, r *http.Request, err error) {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		g.Log.Error("a request failed", "route", r.Pattern, "cause", err)
		refusal = Refuse(http.StatusInternalServerError, "internal", "the server failed; its log has the cause")
	}
	if refusal.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(refusal.RetryAfter.Seconds()))))
	}
	_ = Answer(w, refusal.Status, refusal) // cannot fail on strings
}

func panicError(cause any) error { return fmt.Errorf("panic: %v\n%s", cause, debug.Stack()) }
