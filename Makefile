# make run      builds the program and opens the studio, or runs the demo if there is no display
# make install  puts it in ~/.local, or in PREFIX, with an entry in the Linux desktop's menu
# make dist     builds the archives of a release in dist/, or only those that TARGETS names
# make test     runs the tests
# make lint     runs the formatter's check, the type checks and the linter
# make bench    runs the heavy measurements
# Each first installs what it needs and lacks.

SETUP := sh .ci/setup
# The setup puts the tools that it fetches here.
export PATH := $(CURDIR)/bin/tools:$(CURDIR)/bin/tools/go/bin:$(PATH)
# The linter's cache holds absolute paths, so one that two checkouts share defeats its rules for folders.
export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
# Through env, so that an old make also searches the new PATH.
GO := env go

.PHONY: run build install dist test lint bench

run: build
	@if [ "$$(uname)" != Linux ] || [ -n "$$DISPLAY" ]; then bin/trainer; \
	else echo "There is no display, so here is the demo."; bin/trainer demo; fi

build:
	@$(SETUP) build
	@test -x bin/trainer || echo "Building. The first time takes a few minutes."
	$(GO) build -o bin/trainer ./cmd/trainer

install: build
	@cp .ci/package/install.sh .ci/package/understudy.desktop bin
	@cp .ci/package/icon.svg bin/understudy.svg
	@sh bin/install.sh "$(PREFIX)"

dist:
	@$(SETUP) build dist
	sh .ci/dist $(TARGETS)

# On a slow machine, running the exports in every engine takes longer than Go's ten minutes.
test:
	@$(SETUP) build test
	$(GO) test -timeout 30m ./...

lint:
	@$(SETUP) build lint
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}' ./...)); test -z "$$unformatted" || { echo "Run gofmt on:" $$unformatted; exit 1; }
	$(GO) build ./...
	CGO_ENABLED=0 $(GO) build ./...
	$(GO) vet ./...
	env golangci-lint run
	$(GO) mod tidy -diff
	sh .ci/unfused

bench:
	@$(SETUP) build test bench
	$(GO) test -run '^$$' -bench . -p 1 -timeout 0 ./...
