package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the driver "sqlite"
)

// connections bounds each pool. A stock PostgreSQL takes 100, which is six servers' worth.
const connections = 8

// A place is where a database is. All that differs between the two kinds is in this file.
type place interface {
	fmt.Stringer
	exists() bool
	open() (*pools, error)
}

// pools keep reading apart from writing, so that a queue of scores holds up no reader.
type pools struct {
	readers, writers *sql.DB
	dialect          goose.Dialect
	migrating        []goose.ProviderOption
}

func (p *pools) close() error { return errors.Join(p.readers.Close(), p.writers.Close()) }

func openPools(driver, source string, writers int) (p *pools, err error) {
	pool := func(size int) (*sql.DB, error) {
		db, err := sql.Open(driver, source)
		if err == nil {
			db.SetMaxOpenConns(size)
			db.SetMaxIdleConns(size)
		}
		return db, err
	}
	p = new(pools)
	if p.readers, err = pool(connections); err == nil {
		p.writers, err = pool(writers)
	}
	return p, err
}

func placeOf(location string) place {
	if strings.Contains(location, "://") {
		return postgresURL(location)
	}
	return sqliteFile(location)
}

type postgresURL string

func (p postgresURL) String() string {
	u, err := url.Parse(string(p))
	if err != nil {
		return "the database's URL"
	}
	u.RawQuery = "" // it may hold a password too
	return u.Redacted()
}

func (postgresURL) exists() bool { return true }

func (p postgresURL) open() (*pools, error) {
	if scheme, _, _ := strings.Cut(string(p), "://"); scheme != "postgres" && scheme != "postgresql" {
		return nil, errors.New("must be the path of a SQLite file, or begin with postgres://")
	}
	// Servers that start together take turns, asking each second for a minute.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 60))
	if err != nil {
		return nil, err
	}
	opened, err := openPools("pgx", string(p), connections)
	opened.dialect, opened.migrating = goose.DialectPostgres, []goose.ProviderOption{goose.WithSessionLocker(locker)}
	return opened, err
}

type sqliteFile string

func (f sqliteFile) String() string { return string(f) }

func (f sqliteFile) exists() bool {
	_, err := os.Stat(string(f))
	return !errors.Is(err, fs.ErrNotExist)
}

func (f sqliteFile) open() (*pools, error) {
	path, err := filepath.Abs(string(f))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// A write takes the lock as it begins, where it can wait for it, and is synced as it ends.
	source := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)",
	}
	opened, err := openPools("sqlite", source.String(), 1)
	opened.dialect = goose.DialectSQLite3
	return opened, err
}

//go:embed migrations
var migrations embed.FS

func migrate(ctx context.Context, p *pools) error {
	// A database that cannot be reached says so itself, before goose wraps the cause.
	if err := p.writers.PingContext(ctx); err != nil {
		return err
	}
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(p.dialect, p.writers, files, append(p.migrating, goose.WithTableName("accrete_migrations"))...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err == nil && found > known {
		err = fmt.Errorf("it is from a newer release of accrete: its schema is version %d, and this one knows %d", found, known)
	}
	return err
}
