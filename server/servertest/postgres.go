package servertest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
)

// A Postgres is a cluster of Debian's PostgreSQL, with its stock settings, on a free port of loopback.
type Postgres struct {
	tb             testing.TB
	bin, dir, port string
	databases      atomic.Int32
}

// StartPostgres makes and starts a cluster, which lasts as long as the test.
func StartPostgres(tb testing.TB) *Postgres {
	tb.Helper()
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is valid
	if installed == nil {
		tb.Fatal("this needs PostgreSQL: sudo apt-get install postgresql")
	}
	// Not the test's own folder, which no other user may enter.
	dir, err := os.MkdirTemp("", "accrete-postgres-")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	p := &Postgres{tb: tb, bin: filepath.Dir(slices.Max(installed)), dir: dir, port: FreePort(tb)}
	if os.Geteuid() == 0 {
		p.must(exec.Command("chown", "postgres", dir))
	}
	p.must(p.command("initdb", "--no-sync", "--auth=trust", "--username=accrete", "--encoding=UTF8", "--locale=C.UTF-8", "data"))
	p.Start()
	tb.Cleanup(func() { _ = p.stopCommand("immediate").Run() }) // it may be stopped already
	return p
}

// command runs as the user postgres if this is root, as whom PostgreSQL refuses to run.
func (p *Postgres) command(program string, args ...string) *exec.Cmd {
	args = append([]string{filepath.Join(p.bin, program)}, args...)
	if os.Geteuid() == 0 {
		args = append([]string{"setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"}, args...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = p.dir
	return cmd
}

func (p *Postgres) must(cmd *exec.Cmd) {
	p.tb.Helper()
	if out, err := cmd.CombinedOutput(); err != nil {
		p.tb.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}

// Start returns once the cluster takes connections.
func (p *Postgres) Start() {
	p.tb.Helper()
	p.must(p.command("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log", "--options=-h 127.0.0.1 -p "+p.port+" -k "+p.dir))
}

// Stop cuts every connection, and stops the cluster.
func (p *Postgres) Stop() {
	p.tb.Helper()
	p.must(p.stopCommand("fast"))
}

func (p *Postgres) stopCommand(mode string) *exec.Cmd {
	return p.command("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode="+mode)
}

// NewDatabase makes an empty database, and returns its URL.
func (p *Postgres) NewDatabase() string {
	p.tb.Helper()
	name := fmt.Sprint("test", p.databases.Add(1))
	p.must(p.command("createdb", "--host=127.0.0.1", "--port="+p.port, "--username=accrete", name))
	return "postgres://accrete@127.0.0.1:" + p.port + "/" + name
}

// FreePort returns a port on loopback that was free a moment ago.
func FreePort(t interface{ Fatalf(string, ...any) }) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatalf("%v", err)
	}
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}
