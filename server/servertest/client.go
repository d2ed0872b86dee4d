package servertest

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"time"
)

// A Client asks a server as a browser would.
type Client struct {
	URL    string // with no last slash
	Header http.Header
}

// An Entry has every field that the API gives one anywhere.
type Entry struct {
	ID, Board, Name, Claim, Record string
	Score                          int
	Rank                           *int
	At                             time.Time
}

// An Answer has every field that an answer may have. Its status is 0 if none came, and its message then says why.
type Answer struct {
	Entry
	Scores        []Entry
	Until         time.Time
	Closed        bool
	Code, Message string

	Status int         `json:"-"`
	Header http.Header `json:"-"`
	Text   string      `json:"-"`
}

var connections = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 512}}

// With returns a client that adds a header.
func (c Client) With(name, value string) Client {
	header := http.Header{}
	maps.Copy(header, c.Header)
	header.Set(name, value)
	return Client{c.URL, header}
}

// Do sends a body as it is.
func (c Client) Do(method, path string, body []byte) (a Answer) {
	request, err := http.NewRequest(method, c.URL+path, bytes.NewReader(body))
	if err != nil {
		return Answer{Message: err.Error()}
	}
	maps.Copy(request.Header, c.Header)
	response, err := connections.Do(request)
	if err != nil {
		return Answer{Message: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err == nil && response.Header.Get("Content-Type") == "application/json" {
		err = json.Unmarshal(text, &a)
	}
	if err != nil {
		return Answer{Message: err.Error()}
	}
	a.Status, a.Header, a.Text = response.StatusCode, response.Header, string(text)
	return a
}

// Get asks for a path.
func (c Client) Get(path string) Answer { return c.Do(http.MethodGet, path, nil) }

// Send sends a score. The player's secret is made from the name.
func (c Client) Send(name, record string) Answer { return c.SendAs(name, Secret(name), record) }

// SendAs sends a score with a secret of its own.
func (c Client) SendAs(name, secret, record string) Answer {
	return c.doJSON(http.MethodPost, "/api/scores", map[string]string{"name": name, "player": secret, "record": record})
}

// Remove asks, as the player of that name, to remove an entry.
func (c Client) Remove(name, id string) Answer {
	return c.doJSON(http.MethodDelete, "/api/scores/"+id, map[string]string{"player": Secret(name)})
}

func (c Client) doJSON(method, path string, fields map[string]string) Answer {
	body, _ := json.Marshal(fields) // cannot fail on strings
	return c.Do(method, path, body)
}

// Secret is what [Client.Send] gives as the secret of a player.
func Secret(name string) string { return "secret of " + name }
