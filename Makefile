PREFIX ?= /usr/local

VERSION := $(shell sed -n 's/^const Version = "\(.*\)"/\1/p' web/site.go)
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
SIMD_PLATFORMS := linux-amd64 darwin-amd64 windows-amd64
GOLANGCI := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# Folders are listed too, so that removing a file counts as a change.
SOURCES := go.mod go.sum $(shell find cmd game internal physics wasm web \
	\( -name node_modules -o -name testdata -o -path web/built \) -prune -o -print)

# One package at a time, so that a browser has the processors to itself. Never from Go's cache,
# which cannot see the sources of the module that these tests build.
TEST := go test -p 1 -count 1 -timeout 40m
# The packages that drive a browser are those that stand on the harness.
IMPORTS := go list -f '{{.ImportPath}} {{.TestImports}}' ./...
BROWSER_TESTS = $(shell $(IMPORTS) | awk '/e2e\/harness/ {print $$1}')
UNIT_TESTS = $(shell $(IMPORTS) | awk '!/e2e\/harness/ {print $$1}')
COMPILE := CGO_ENABLED=0 go build -tags builtin -trimpath -ldflags '-s -w'
# The vector path needs AVX2, and the Go that compiles the module. LANES=scalar builds without it.
SIMD := GOTOOLCHAIN=$(shell sed -n 's/^const toolchain = "\(.*\)"/\1/p' web/build/module.go) GOEXPERIMENT=simd GOAMD64=v3
LANES ?= $(if $(shell { cat /proc/cpuinfo || sysctl -n machdep.cpu.leaf7_features; } 2>/dev/null | grep -iwm 1 avx2),vector,scalar)
HOST_LANES := $(if $(filter vector,$(LANES)),$(SIMD))
LINT := $(or $(shell PATH="$$PATH:$$(go env GOPATH)/bin"; command -v golangci-lint),bin/golangci-lint)
NPM_BIN := web/node_modules/.bin

.PHONY: run build install dist test test-wide bench pictures baselines lint lint-go lint-web format browser clean

run:
	@go run ./cmd/accrete serve $(if $(ADDR),--addr $(ADDR))

build: bin/accrete

# The builtin tag embeds web/built.
bin/accrete: $(SOURCES)
	rm -rf web/built
	go run ./cmd/accrete export web/built --maker
	$(HOST_LANES) $(COMPILE) -o $@ ./cmd/accrete
	touch $@

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/accrete "$(DESTDIR)$(PREFIX)/bin/accrete"

dist: build
	rm -rf dist/accrete-* dist/stage
	for platform in $(PLATFORMS); do \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(COMPILE) -o dist/stage/$$platform/ ./cmd/accrete || exit; \
	done
	for platform in $(SIMD_PLATFORMS); do \
		GOOS=$${platform%-*} GOARCH=amd64 $(SIMD) $(COMPILE) -o dist/stage/$$platform-avx2/ ./cmd/accrete || exit; \
	done
	go run ./web/pack dist
	rm -rf dist/stage

# The settling tests mostly wait, so more tests run at once than there are processors.
test: browser
	go test $(UNIT_TESTS)
	$(TEST) -parallel 4 $(BROWSER_TESTS)

# Runs the tests that exist only under the wide tag.
test-wide: browser
	$(TEST) -tags wide -run "^($$(grep -rl --include '*_test.go' '^//go:build.*wide' . | \
		xargs sed -n 's/^func \(Test[A-Za-z0-9_]*\).*/\1/p' | paste -sd '|' -))$$" ./...

bench: browser
	$(HOST_LANES) $(TEST) -run '^$$' -bench . -benchmem $(UNIT_TESTS)
	$(TEST) -tags bench -v ./e2e/bench

# Draws docs/img and web/page/art again. Needs ImageMagick and img2webp.
pictures: browser
	$(TEST) -tags pictures ./e2e/pictures

# Writes how our own scenes go, after a change to the simulation that was meant.
baselines: browser
	go run ./cmd/accrete check --scene e2e/settling/testdata/scenes --baseline e2e/settling/testdata/baselines --update

browser:
	@.ci/browser

lint: lint-go lint-web

lint-go: $(LINT)
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./wasm/... ./web/maker/...

lint-web: web/node_modules
	$(NPM_BIN)/biome check --error-on-warnings .
	$(NPM_BIN)/tsc -p web
	$(NPM_BIN)/tsc -p web/page/worker
	$(NPM_BIN)/tsc -p web/maker/worker

format: $(LINT) web/node_modules
	$(LINT) fmt
	$(NPM_BIN)/biome check --write .

bin/golangci-lint:
	GOBIN="$(CURDIR)/bin" go install $(GOLANGCI)

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	touch $@

clean:
	rm -rf bin dist web/built
